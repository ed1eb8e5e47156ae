import { DESK_FORESTS } from './deskForests.ts';
import { COMPANIES } from './companies.ts';
import { FOREST_PAGES } from './forestPages.ts';
import { LONG_TEXTS } from './longTexts.ts';
import { PERSONAL_FORESTS } from './personalForests.ts';
import { PRESENTS } from './presents.ts';
import { PRIMITIVES } from './primitives.ts';
import { RECORDS } from './records.ts';
import { SECTIONS } from './sections.ts';
import { SOURCES } from './sources.ts';
import { WIDGET } from './widget.ts';

/** The English of the stories' Spanish examples. A phrase serves every story, whichever file holds it. */
export const PHRASES: Record<string, string> = {
  ...PRESENTS,
  ...PRIMITIVES,
  ...SECTIONS,
  ...PERSONAL_FORESTS,
  ...WIDGET,
  ...RECORDS,
  ...SOURCES,
  ...DESK_FORESTS,
  ...COMPANIES,
  ...LONG_TEXTS,
  ...FOREST_PAGES,
};
