import { ARTICLE, FROM_WORD } from '@arbolitos/ui/primitives/Prose/fixtures.ts';
import { LONG_TEXT } from '@arbolitos/ui/storybook/fixtures.ts';

const LONG_ENGLISH =
  'Community restoration of the cloud forests, ravines and springs of the Sierra Madre Oriental with the schools of the whole region';

/** Some stories cut the long text, and the English is cut at the same place. */
const cuts = [49, 60, 72].map((length) => [LONG_TEXT.slice(0, length), LONG_ENGLISH.slice(0, length)]);

export const LONG_TEXTS: Record<string, string> = {
  ...Object.fromEntries(cuts),
  [LONG_TEXT]: LONG_ENGLISH,
  [ARTICLE.es]: ARTICLE.en,
  [FROM_WORD.es]: FROM_WORD.en,
};
