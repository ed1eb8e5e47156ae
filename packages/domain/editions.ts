import type { Editions } from './content/challenge.ts';

interface Dated {
  /** Year-month-day. */
  date: string;
}

/** The edition that a sign-up on `day` is for: the first that is not over. None once they all are. */
export function editionOpenOn<Edition extends Dated>(
  editions: readonly Edition[],
  day: string,
): Edition | undefined {
  return editions.find(({ date }) => date >= day);
}

export function lastEdition<Edition>([first, ...later]: Editions<Edition>): Edition {
  return later.at(-1) ?? first;
}

/** The edition that the site announces on `day`: the open one, or else the last that was held. */
export function currentEdition<Edition extends Dated>(editions: Editions<Edition>, day: string): Edition {
  return editionOpenOn(editions, day) ?? lastEdition(editions);
}
