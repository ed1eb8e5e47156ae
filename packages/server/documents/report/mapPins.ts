/** What stands on a report's map: the trees, and the names that find room. */
import type { MapPoint } from '@arbolitos/domain/life/shapes.ts';
import { clustersOf, MARK_HEIGHT, placesBeside, type Box as Middled } from '@arbolitos/domain/map/arrange.ts';
import { cornerOf } from '@arbolitos/domain/map/geography.ts';
import { formatCount } from '@arbolitos/domain/numbers.ts';
import { fill } from '../fill.ts';
import {
  centered,
  circle,
  polygon,
  roundedRectangle,
  type Box,
  type Mark,
  type Paint,
  type Point,
  type Shape,
} from '../pdf/drawing.ts';
import { cutLine, setLine } from '../pdf/typeset.ts';
import type { MapView } from './mapView.ts';
import type { ReportData } from './shapes.ts';
import { projectOf, wordsOf } from './wording.ts';

const PILL = 16;
const TIP = 6;
/** The site's marks, for which clusters are spaced, are this many times as wide. */
const SITE_SCALE = 1.4;

export type Spot = MapPoint & { color: Paint };
/** Takes the first of these that is free. */
export type Place = (choices: Middled[]) => Middled | undefined;

export interface Pin {
  /** Of its labels and its tip. */
  box: Middled;
  name: string;
  marks: Mark[];
}

export const middled = ({ x, y, width, height }: Box): Middled => ({
  x: x + width / 2,
  y: y + height / 2,
  width,
  height,
});

export const treesIn = (groups: { trees: number }[]): number =>
  groups.reduce((sum, { trees }) => sum + trees, 0);

function nameOf(points: MapPoint[], data: ReportData): string {
  const [first = null, ...others] = new Set(points.map(({ projectSlug }) => projectSlug));
  if (first === null || others.includes(null)) return '';
  return others.length > 0
    ? fill(wordsOf(data).places.projects, { count: others.length + 1 })
    : projectOf(first, data).name;
}

/** One for each group of points, with the forest's own trees and the credited ones on separate labels. */
export function pinsOf(spots: Spot[], view: MapView, data: ReportData): Pin[] {
  const colors = [...new Set(spots.map(({ color }) => color))];
  const clusters = clustersOf(spots, (spot) => {
    const [x, y] = view.place(cornerOf(spot));
    return { x: x * SITE_SCALE, y: (y * MARK_HEIGHT) / (colors.length * PILL + TIP) };
  });
  return clusters.map(({ at, points }) => {
    const [x, y] = view.place(cornerOf(at));
    const pills = colors.flatMap((color) => {
      const trees = treesIn((points as Spot[]).filter((spot) => spot.color === color));
      return trees > 0 ? { color, line: setLine(formatCount(trees), { face: 'body', size: 9 }) } : [];
    });
    const width = Math.max(PILL + 4, ...pills.map(({ line }) => line.width + 12));
    const height = pills.length * PILL + TIP;
    const tip = polygon([
      [x - 3.5, y - TIP - 1],
      [x + 3.5, y - TIP - 1],
      [x, y - 1],
    ]);
    return {
      box: middled({ x: x - width / 2, y: y - height, width, height }),
      name: nameOf(points, data),
      marks: pills.flatMap(({ color, line }, index): Mark[] => {
        const top = y - TIP - (index + 1) * PILL;
        const path = roundedRectangle(x - width / 2, top, width, PILL, PILL / 2);
        return [
          { path, fill: color, stroke: { color: 'white', width: 0.8 } },
          ...(index === 0 ? [{ path: tip, fill: color }] : []),
          centered(line, top + 11.2, 'white', x),
        ];
      }),
    };
  });
}

/** Every point under the pins, but one alone of those that print would merge. */
export function dots(spots: Spot[], view: MapView): Shape[] {
  const byPlace = new Map<string, Shape>();
  for (const spot of spots) {
    const [x, y] = view.place(cornerOf(spot));
    byPlace.set(`${Math.round(x / 2)} ${Math.round(y / 2)}`, { path: circle(x, y, 1.6), fill: spot.color });
  }
  return [...byPlace.values()];
}

export function pinName({ name, box }: Pin, place: Place): Mark[] {
  const line = cutLine(name, { face: 'body', size: 8 }, 130);
  const around = { ...box, y: box.y - TIP / 2, width: box.width + 3, height: box.height + TIP + 4 };
  const free = name && place(placesBeside(around, line.width + 10, 14));
  if (!free) return [];
  const { x, y, width, height } = free;
  return [
    { path: roundedRectangle(x - width / 2, y - height / 2, width, height, 3), fill: 'white' },
    centered(line, y + 2.8, 'forest', x),
  ];
}

/** At the point, or as far below it as the first of `drops` that finds room. */
export function regionName(name: string, [x, y]: Point, drops: number[], place: Place): Mark[] {
  const line = setLine(name.toUpperCase(), { face: 'body', size: 6.5, tracking: 0.08 });
  const free = place(drops.map((drop) => ({ x, y: y + drop, width: line.width + 8, height: 11 })));
  return free ? [centered(line, free.y + 2.3, 'inkMuted', free.x)] : [];
}
