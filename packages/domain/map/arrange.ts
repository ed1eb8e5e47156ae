/** What goes where on the screen, so that no mark or name covers another. All lengths are pixels. */
import type { MapPoint } from '../life/shapes.ts';
import { formatCount } from '../numbers.ts';

export interface Pixel {
  x: number;
  y: number;
}

/** By its middle. */
export interface Box extends Pixel {
  width: number;
  height: number;
}

/** Points too close to tell apart. It stands on the largest of them. */
export interface Cluster {
  at: MapPoint;
  points: MapPoint[];
  trees: number;
}

export const MARK_HEIGHT = 36;
const GAP = 2;

export const markWidth = (trees: number): number => Math.max(MARK_HEIGHT, 16 + formatCount(trees).length * 7);

export function clustersOf(points: MapPoint[], pixelOf: (point: MapPoint) => Pixel): Cluster[] {
  const clusters: (Cluster & Pixel)[] = [];
  const widest = markWidth(points.reduce((sum, { trees }) => sum + trees, 0));
  for (const point of [...points].sort((a, b) => b.trees - a.trees)) {
    const { x, y } = pixelOf(point);
    const near = clusters.find(
      (other) => Math.abs(other.x - x) < widest + GAP && Math.abs(other.y - y) < MARK_HEIGHT + GAP,
    );
    if (!near) clusters.push({ at: point, points: [point], trees: point.trees, x, y });
    else {
      near.points.push(point);
      near.trees += point.trees;
    }
  }
  return clusters;
}

const overlap = (a: Box, b: Box): boolean =>
  Math.abs(a.x - b.x) * 2 < a.width + b.width && Math.abs(a.y - b.y) * 2 < a.height + b.height;

export const isWithin = (frame: Box, box: Box): boolean =>
  Math.abs(frame.x - box.x) * 2 + box.width <= frame.width &&
  Math.abs(frame.y - box.y) * 2 + box.height <= frame.height;

/** Gives a function that takes the first free place of those offered, if there is one. */
export function placesIn(frame: Box, obstacles: Box[]): (choices: Box[]) => Box | undefined {
  const taken = [...obstacles];
  return (choices) => {
    const free = choices.find((box) => isWithin(frame, box) && !taken.some((other) => overlap(box, other)));
    if (free) taken.push(free);
    return free;
  };
}

/** To the right, to the left, below and above. */
export function placesBeside(mark: Box, width: number, height: number): Box[] {
  const across = (mark.width + width) / 2 + 1;
  const down = (mark.height + height) / 2 + 1;
  return [
    { x: mark.x + across, y: mark.y },
    { x: mark.x - across, y: mark.y },
    { x: mark.x, y: mark.y + down },
    { x: mark.x, y: mark.y - down },
  ].map((middle) => ({ ...middle, width, height }));
}
