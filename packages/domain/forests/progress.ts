export interface Progress {
  trees: number;
  goal: number;
}

/** Rounded down, so it is 100 only once the goal is reached. It goes on past that. */
export function percentOf({ trees, goal }: Progress): number {
  return Math.floor((100 * trees) / goal);
}
