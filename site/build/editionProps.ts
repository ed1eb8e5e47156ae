import { editionPages } from '@arbolitos/content-loader/generated/editionPages.ts';
import { editions } from '@arbolitos/content-loader/generated/editions.ts';
import type { EditionPages } from '@arbolitos/domain/content/challenge.ts';
import { dayInMexico } from '@arbolitos/domain/dates.ts';
import { currentEdition } from '@arbolitos/domain/editions.ts';
import { hasPassed } from '@arbolitos/domain/hasPassed.ts';
import type { Language } from '@arbolitos/domain/language.ts';
import type { EditionProps } from '@arbolitos/ui/sections/experiences/NextEditionNotice/NextEditionNotice.tsx';

export const currentYear = (): number => currentEdition(editions.es, dayInMexico(new Date())).year;

/** The edition that is current on the day of the build, and then those that are announced after it. */
export function editionsAhead(language: Language): [EditionPages, ...EditionPages[]] {
  const all = editionPages[language];
  const [current = all[0], ...later] = all.filter(({ edition }) => edition.year >= currentYear());
  return [current, ...later];
}

/** An edition as it stands on the day of the build. An old one points past those that are over too. */
export function editionProps({ edition }: EditionPages, language: Language): EditionProps {
  const next = editions[language].find(({ year }) => year > edition.year && year >= currentYear());
  return { edition, isOver: hasPassed(edition.date, new Date()), ...(next && { next }) };
}
