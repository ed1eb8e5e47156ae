import { challenge } from '@arbolitos/content-loader/generated/challenge.ts';
import { hasPassed } from '@arbolitos/domain/hasPassed.ts';
import type { Language } from '@arbolitos/domain/language.ts';
import type { EditionProps } from '@arbolitos/ui/sections/experiences/NextEditionNotice/NextEditionNotice.tsx';

/** The Lemon Challenge as it stands on the day of the build. */
export function editionProps(language: Language): EditionProps {
  const { edition } = challenge[language];
  return { edition, isOver: hasPassed(edition.date, new Date()) };
}
