import type { EditionSummary } from '@arbolitos/domain/content/challenge.ts';
import { editionOpenOn } from '@arbolitos/domain/editions.ts';

/** What `enter_team` is told. With no `edition`, the team waits for the next, and `edition_on` has passed. */
export interface EditionChoice {
  edition: number | null;
  edition_on: string | null;
  previous_on: string | null;
}

/** The edition of a sign-up that is made `today` on a page that showed the year `asked`. Null refuses it. */
export function chooseEdition(
  editions: readonly Pick<EditionSummary, 'year' | 'date'>[],
  today: string,
  asked?: number | null,
): EditionChoice | null {
  const isKnown = !asked || editions.some(({ year }) => year === asked);
  const candidates = editions.filter(({ year }) => year >= (asked ?? 0));
  const open = editionOpenOn(candidates, today);
  if (isKnown && open) {
    const previous = editions[editions.indexOf(open) - 1];
    return { edition: open.year, edition_on: open.date, previous_on: previous?.date ?? null };
  }
  // The site may be published before the functions learn of its new edition. Those teams wait for it.
  const isAhead = candidates.length === 0 && !editionOpenOn(editions, today);
  return isKnown || isAhead
    ? { edition: null, edition_on: editions.at(-1)?.date ?? null, previous_on: null }
    : null;
}
