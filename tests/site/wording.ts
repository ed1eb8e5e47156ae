import { organization } from '@arbolitos/content-loader/generated/organization.ts';
import { words } from '@arbolitos/content-loader/generated/words/index.ts';
import type { PageText } from './readPage.ts';

export function flatten(value: unknown, key = ''): [key: string, text: string][] {
  if (typeof value === 'string') return [[key, value]];
  return Object.entries(value ?? {}).flatMap(([name, inner]) =>
    flatten(inner, key ? `${key}.${name}` : name),
  );
}

const KEYS = Object.values(words.es).flatMap((namespace) => flatten(namespace).map(([key]) => key));
const KEY_STARTS = new Set([...Object.keys(words.es), ...KEYS.map((key) => key.split('.')[0])]);
const LEFT_UNFILLED = /\{\{|\$t\(|\[object Object\]|\b(undefined|NaN|Invalid Date)\b/;

/** i18next shows the key of a text that it lacks. */
function isKey(text: string): boolean {
  const looksLikeCode = /^[a-z]+([A-Z_.:]\w+)+$/.test(text);
  return looksLikeCode && KEY_STARTS.has(text.split(/[.:]/)[0]);
}

export function keyProblems(texts: PageText[]): string[] {
  return texts
    .filter(({ text }) => isKey(text) || LEFT_UNFILLED.test(text))
    .map(({ text }) => `untranslated key or unfilled text: "${text}"`);
}

const ADDRESS = /\S*(?:@|\/|\p{L}\.\p{L})\S*/gu;
/** An ID such as ARB-QYM8-ES8V, or a company's legal form. */
const CODE = /\b[A-Z\d]+(?:-[A-Z\d]+)+\b|S\.A\. de C\.V\./g;
const CAPITALISED = "\\p{Lu}[\\p{L}’'-]*";
/** Capitalised words in a row, with the particles that Spanish names have: "Bosque de la Primavera". */
const PROPER_NAME = new RegExp(
  `${CAPITALISED}(?:(?: de| del| de la| de las| de los| y)? ${CAPITALISED})+`,
  'gu',
);

const wordsOutsideNames = (text: string): string[] =>
  text
    .replace(CODE, ' ')
    .replace(ADDRESS, ' ')
    .replace(PROPER_NAME, ' ')
    .toLowerCase()
    .match(/\p{L}+/gu) ?? [];

/** The commonest Spanish words, but for those that English has too (a, no, me, son, sin). */
const FUNCTION_WORDS = new Set(
  'al como con cuando de del desde donde el en es esta este la las los más muy nuestra nuestro para pero por que qué se su sus también tu tus un una y'.split(
    ' ',
  ),
);

/** In lower case, so no name. */
const ACCENTED_WORD = /(?<!\p{L})\p{Ll}*[áéíóúñ]/u;

const textsOf = (language: 'es' | 'en'): string[] => flatten(words[language]).map(([, text]) => text);

/** `phrases` are more Spanish texts to know than the interface's, each with its English. */
export function spanishDetector(
  phrases: Record<string, string> = {},
): (english: PageText[], counterpart: PageText[]) => string[] {
  const englishTexts = new Set([...textsOf('en'), ...Object.values(phrases), organization.en.name]);
  const englishWords = new Set(
    [...englishTexts]
      .join(' ')
      .toLowerCase()
      .match(/\p{L}+/gu),
  );
  const spanishTexts = new Set(
    [...textsOf('es'), ...Object.keys(phrases)].filter((text) => !englishTexts.has(text)),
  );
  /** Words that the Spanish texts write in lower case, so no names, and that the English ones never use. */
  const spanishWords = new Set(
    [...spanishTexts]
      .flatMap((text) => text.match(/(?<!\p{L})\p{Ll}{3,}(?!\p{L})/gu) ?? [])
      .filter((word) => !englishWords.has(word)),
  );

  function isSpanish(text: string, alsoOnSpanishPage: boolean): boolean {
    const found = wordsOutsideNames(text);
    const isLanguageCode = /^[A-Z]{2}$/.test(text);
    return (
      spanishTexts.has(text) ||
      /[¿¡]/.test(text) ||
      (!isLanguageCode && found.some((word) => FUNCTION_WORDS.has(word))) ||
      (alsoOnSpanishPage && (ACCENTED_WORD.test(text) || found.some((word) => spanishWords.has(word))))
    );
  }

  return (english, counterpart) => {
    const onSpanishPage = new Set(counterpart.map(({ text }) => text));
    return english
      .filter(({ text, language }) => language.startsWith('en') && isSpanish(text, onSpanishPage.has(text)))
      .map(({ text }) => `Spanish left: "${text}"`);
  };
}

/** Spanish on an English page, outside elements that say what language they are in. */
export const spanishProblems = spanishDetector();
