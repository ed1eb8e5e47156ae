import { parseMarkdown } from '@arbolitos/domain/parseMarkdown.ts';
import { matchPath } from '@arbolitos/domain/matchPath.ts';
import { pathOf } from '@arbolitos/domain/routes.ts';
import { PHRASES } from './english/index.ts';
import { createTranslator, isPlainObject } from './translator.ts';

type Pair = [spanish: string, english: string];

/** The texts that stand in the same place of two values. */
function pairsIn(spanish: unknown, english: unknown): Pair[] {
  if (typeof spanish === 'string' && typeof english === 'string') return [[spanish, english]];
  if (Array.isArray(spanish) && Array.isArray(english) && spanish.length === english.length)
    return spanish.flatMap((item, index) => pairsIn(item, english[index]));
  if (isPlainObject(spanish) && isPlainObject(english))
    return Object.keys(spanish).flatMap((key) => pairsIn(spanish[key], english[key]));
  return [];
}

const contentFiles = import.meta.glob<Record<string, { es?: unknown; en?: unknown } | undefined>>(
  ['@arbolitos/content-loader/generated/*.ts', '!**/{atlas,certificateFonts,seo}.ts'],
  { eager: true },
);

/** For stories that borrow real content. Slugs, and texts that some page keeps in English, may be keys: they stay. */
function contentPairs(): Pair[] {
  const pairs = Object.values(contentFiles)
    .flatMap((file) => Object.values(file))
    .flatMap((content) => pairsIn(content?.es, content?.en));
  const kept = new Set(pairs.filter(([spanish, english]) => spanish === english).map(([text]) => text));
  return pairs.filter(([spanish]) => /^\p{Lu}|\s/u.test(spanish) && !kept.has(spanish));
}

/** A phrase with Markdown reaches its component in pieces. */
const markdownPairs = Object.entries(PHRASES)
  .filter(([spanish]) => /[*[\n]/.test(spanish))
  .flatMap(([spanish, english]) => pairsIn(parseMarkdown(spanish), parseMarkdown(english)));

const english = new Map([...contentPairs(), ...markdownPairs, ...Object.entries(PHRASES)]);

function englishAddress(text: string): string | undefined {
  const [, path, rest] = /^(\/[^?#\s]*)(\S*)$/.exec(text) ?? [];
  const page = path ? matchPath(path) : undefined;
  return page && pathOf(page.route, 'en', page.slug) + rest;
}

/** A phrase may also be numbered, or be given a full stop and be followed by others. */
const englishSentences = (text: string): string =>
  text.replace(/(?<=^|\. )[^.]+?(?=\.(?: |$)| \d+$)/g, (sentence) => english.get(sentence) ?? sentence);

export const toEnglish = createTranslator(
  (text) => english.get(text) ?? englishAddress(text) ?? englishSentences(text),
);
