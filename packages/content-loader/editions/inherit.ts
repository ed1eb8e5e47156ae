import path from 'node:path';
import type { EditionPages } from '@arbolitos/domain/content/challenge.ts';
import type { Language } from '@arbolitos/domain/language.ts';
import { isGroup, mapTexts } from '../parseYaml.ts';
import type { FieldPath } from '../problems.ts';
import { leavesOf } from '../words.ts';

/** An edition as its file would read if it spelt everything out, and what that gives in one language. */
export interface WrittenEdition {
  file: string;
  data: unknown;
  pages: EditionPages;
}

const TITLES = [/^landing\.title/, /^page\.closing/, /^seo\.\w+\.title/];

export function valueAt(data: unknown, [key, ...rest]: FieldPath): unknown {
  if (key === undefined) return data;
  return typeof data === 'object' && data !== null ? valueAt(Reflect.get(data, key), rest) : undefined;
}

export const mentionsYear = (text: unknown, year: number): boolean =>
  new RegExp(`(?<!\\d)${year}(?!\\d)`).test(String(text));

/** The texts that a visitor reads, without the names of files. */
export function textsOf(data: unknown): [FieldPath, string][] {
  return leavesOf(data).flatMap(([at, text]) =>
    typeof text === 'string' && at.at(-1) !== 'file' && !at.includes('brochure') ? [[at, text]] : [],
  );
}

/** Half a translation, or a new picture with the old one's description, would be wrong: those are taken whole. */
export function overlay(own: unknown, inherited: unknown): unknown {
  if (!isGroup(own) || !isGroup(inherited)) return own ?? inherited;
  if (['es', 'en', 'file'].some((key) => key in own)) return own;
  const keys = Object.keys({ ...inherited, ...own });
  return Object.fromEntries(keys.map((key) => [key, overlay(own[key], inherited[key])]));
}

function without(data: unknown, group: string, field: string): unknown {
  if (!isGroup(data) || !isGroup(data[group])) return data;
  return { ...data, [group]: { ...data[group], [field]: undefined } };
}

interface Heir {
  file: string;
  year: number;
  /** What its own file says. */
  own: unknown;
  language: Language;
}

/** What an edition takes from the one before it: everything that can still be true, with the new year. */
export function inheritance(previous: WrittenEdition, { file, year, own, language }: Heir): unknown {
  const before = previous.pages.edition;
  const ownText = (...at: string[]): string | undefined => {
    const value = valueAt(own, at);
    const text = isGroup(value) ? value[language] : value;
    return typeof text === 'string' ? text.trim() : undefined;
  };
  const name = ownText('edition', 'name') ?? before.name;
  const place = ownText('edition', 'place') ?? before.place;
  const folder = path.posix.relative(path.posix.dirname(file), path.posix.dirname(previous.file));

  const renewed = mapTexts(previous.data, (text, at) => {
    if (at.endsWith('.file')) return path.posix.join(folder, text.replaceAll('\\', '/'));
    const moved = at.startsWith('seo.') ? text.split(before.place).join(place) : text;
    const named = moved.split(`${before.name} ${before.year}`).join(`${name} ${year}`);
    return TITLES.some((title) => title.test(at))
      ? named.replaceAll(String(before.year), String(year))
      : named;
  });

  // A brochure prints its date, and distances are those of a place.
  const undated = without(without(renewed, 'landing', 'brochure'), 'edition', 'date');
  return place === before.place ? undated : without(undated, 'edition', 'travel');
}

/** Where the social preview repeated the page's title or picture, it goes on doing so. */
export function withPreview(own: unknown, { landing, seo }: EditionPages): unknown {
  const title = valueAt(own, ['landing', 'title']);
  const picture = valueAt(own, ['landing', 'picture']);
  const canBeShared = /\.(jpe?g|png|webp)$/i.test(String(valueAt(picture, ['file'])));
  const challengeLanding = {
    ...(seo.challengeLanding.title === landing.title && {
      title: typeof title === 'string' ? { es: title, en: title } : title,
    }),
    ...(seo.challengeLanding.picture.src === landing.picture.src && canBeShared && { picture }),
  };
  return overlay(own, { seo: { challengeLanding } });
}
