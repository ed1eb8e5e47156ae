import { STEPS_PER_DEGREE, type Atlas, type Ring } from '../content/atlas.ts';
import type { MapPoint, Position, TreesOnMap } from '../life/shapes.ts';

export type Corner = [latitude: number, longitude: number];

export type State = Omit<Atlas['states'][number], 'rings'> & {
  rings: Corner[][];
  /** In degrees, from its middle to its furthest corner. */
  reach: number;
};

export const cornerOf = ({ latitude, longitude }: Position): Corner => [latitude, longitude];

export function cornersOf(ring: Ring): Corner[] {
  const corners: Corner[] = [];
  for (let index = 0, north = 0, east = 0; index < ring.length; index += 2) {
    north += ring[index] ?? 0;
    east += ring[index + 1] ?? 0;
    corners.push([north / STEPS_PER_DEGREE, east / STEPS_PER_DEGREE]);
  }
  return corners;
}

const degreesBetween = ({ latitude, longitude }: Position, [north, east]: Corner): number =>
  Math.hypot(latitude - north, longitude - east);

export const statesOf = ({ states }: Atlas): State[] =>
  states.map((state) => {
    const rings = state.rings.map(cornersOf);
    const reach = Math.max(...rings.flat().map((corner) => degreesBetween(state.middle, corner)));
    return { ...state, rings, reach };
  });

/** A point is inside when a line from it to the east crosses the border an odd number of times. */
export function holds({ rings }: { rings: Corner[][] }, [y, x]: Corner): boolean {
  let isInside = false;
  for (const ring of rings)
    ring.forEach(([y1, x1], index) => {
      const [y2, x2] = ring[(index + 1) % ring.length] as Corner;
      if (y1 > y !== y2 > y && x < x1 + ((x2 - x1) * (y - y1)) / (y2 - y1)) isInside = !isInside;
    });
  return isInside;
}

export function stateAt(states: State[], at: Corner): State | undefined {
  const distance = ({ middle }: State): number => degreesBetween(middle, at);
  return states
    .filter((state) => distance(state) <= state.reach)
    .sort((a, b) => distance(a) - distance(b))
    .find((state) => holds(state, at));
}

/** The points, and one at its project for the trees that have none. */
export function pointsOf({ points, unplaced }: TreesOnMap, { projects }: Atlas): MapPoint[] {
  return [
    ...points,
    ...unplaced.flatMap(({ projectSlug, trees }) =>
      projects
        .filter(({ slug }) => slug === projectSlug)
        .map(({ latitude, longitude }) => ({ latitude, longitude, trees, projectSlug, treeId: null })),
    ),
  ];
}
