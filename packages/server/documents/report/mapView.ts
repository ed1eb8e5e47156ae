import type { Corner } from '@arbolitos/domain/map/geography.ts';
import { polygon, type Box, type Point } from '../pdf/drawing.ts';

const KILOMETRES_PER_DEGREE = 111.32;
/** In points. Nearer corners are dropped, since print would not show them. */
const FINEST = 0.7;

export interface MapView {
  frame: Box;
  pointsPerKilometre: number;
  place: (corner: Corner) => Point;
  cornerAt: (point: Point) => Corner;
}

/** Shows all the corners in a share of the frame, at `closest` points a kilometre or fewer. Shapes are true at its middle. */
export function viewOf(corners: Corner[], frame: Box, share: number, closest: number): MapView {
  const rangeOf = (values: number[]): { middle: number; span: number } => {
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return { middle: (least + most) / 2, span: most - least };
  };
  const [north, east] = [
    rangeOf(corners.map(([latitude]) => latitude)),
    rangeOf(corners.map(([, longitude]) => longitude)),
  ];
  const narrowing = Math.max(0.1, Math.cos((north.middle * Math.PI) / 180));
  const scale = Math.min(
    closest * KILOMETRES_PER_DEGREE,
    (share * frame.height) / north.span,
    (share * frame.width) / (east.span * narrowing),
  );
  const [middleX, middleY] = [frame.x + frame.width / 2, frame.y + frame.height / 2];
  return {
    frame,
    pointsPerKilometre: scale / KILOMETRES_PER_DEGREE,
    place: ([latitude, longitude]) => [
      middleX + (longitude - east.middle) * narrowing * scale,
      middleY - (latitude - north.middle) * scale,
    ],
    cornerAt: ([x, y]) => [
      north.middle - (y - middleY) / scale,
      east.middle + (x - middleX) / narrowing / scale,
    ],
  };
}

/** The rings as one path, without the detail that lies outside the frame or is too fine to see. */
export function outline(rings: Corner[][], { frame, place }: MapView): string {
  const sideOf = ([x, y]: Point): number =>
    (x < frame.x ? 1 : x > frame.x + frame.width ? 2 : 0) |
    (y < frame.y ? 4 : y > frame.y + frame.height ? 8 : 0);
  return rings
    .map((ring) => {
      const points = ring.map(place);
      const sides = points.map(sideOf);
      if (sides.reduce((shared, side) => shared & side, 15)) return '';
      const kept: Point[] = [];
      points.forEach((point, index) => {
        const [last, side] = [kept.at(-1), sides[index]];
        const isUnseen = side !== 0 && side === sides[index - 1] && side === sides[index + 1];
        if (!last || (!isUnseen && Math.hypot(point[0] - last[0], point[1] - last[1]) > FINEST))
          kept.push(point);
      });
      return kept.length > 2 ? polygon(kept) : '';
    })
    .join('');
}
