import type { Country } from '@arbolitos/domain/content/country.ts';
import { LANGUAGES, type Language } from '@arbolitos/domain/language.ts';
import { closest, distance } from 'fastest-levenshtein';
import iso from 'i18n-iso-countries';
import { z } from 'zod';
import { fold, plainFields } from './plainFields.ts';

function displayName(code: string, language: Language, style: 'long' | 'short' = 'long'): string {
  return new Intl.DisplayNames(language, { type: 'region', style }).of(code) ?? code;
}

const lettersOf = (text: string): string => fold(text).replace(/[^\p{L}\d]/gu, '');

/** The two-letter code of each country of the world. */
const CODES = new Map<Country, string>(
  Object.keys(iso.getAlpha2Codes()).map((code) => [displayName(code, 'es').toUpperCase(), code]),
);

export const ALL_COUNTRIES: Country[] = [...CODES.keys()];

const alpha2Of = (country: Country): string => CODES.get(country) ?? '';

export const alpha3Of = (country: Country): string => iso.alpha2ToAlpha3(alpha2Of(country)) ?? '';

export const usualName = (country: Country, language: Language): string =>
  displayName(alpha2Of(country), language);

/** What people write that no official list has. */
const NICKNAMES: Record<string, string[]> = {
  DO: ['Rep. Dominicana'],
  GB: ['Inglaterra', 'England', 'Escocia', 'Scotland', 'Gales', 'Wales'],
  NL: ['Holanda', 'Holland'],
  US: ['EUA', 'Estados Unidos de América'],
};

/** Where two countries share a name, such as Congo, the earlier kind of name decides. */
const KINDS_OF_NAME: ((code: string, language: Language) => string | string[] | undefined)[] = [
  displayName,
  (code) => [code, iso.alpha2ToAlpha3(code) ?? code],
  (code, language) => displayName(code, language, 'short'),
  (code, language) => iso.getName(code, language, { select: 'all' }),
  (code) => NICKNAMES[code],
];

let spellings: Map<string, { country: Country; name: string }> | undefined;

function listSpellings(): NonNullable<typeof spellings> {
  const all = KINDS_OF_NAME.flatMap((namesOf) =>
    LANGUAGES.flatMap((language) =>
      [...CODES].flatMap(([country, code]) =>
        [namesOf(code, language) ?? []].flat().map((name) => [lettersOf(name), { country, name }] as const),
      ),
    ),
  );
  return new Map(all.reverse());
}

/** A country by its Spanish or English name or its ISO code, whatever the case, accents and punctuation. */
export const countryField: z.ZodType<Country> = plainFields.plain.transform((text, context) => {
  spellings ??= listSpellings();
  const typed = lettersOf(text);
  const found = spellings.get(typed);
  if (found) return found.country;
  // Any three letters are near some code.
  const near = closest(typed, [...spellings.keys()].filter(({ length }) => length > 3).reverse());
  const advice =
    distance(typed, near) <= Math.ceil(typed.length / 3)
      ? `Did you mean ${spellings.get(near)?.name}?`
      : 'Write its name in Spanish or English, or its ISO code, like Guatemala or GT.';
  context.addIssue(`"${text}" is not a country. ${advice}`);
  return z.NEVER;
});

type Entry<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>> & { country: Country };

/** A list that may be left out, in which each item has a `country` of its own and the given fields. */
export function countryList<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<Entry<Shape>[]> {
  const entry = plainFields.object({ country: countryField, ...shape }) as z.ZodType<Entry<Shape>>;
  return z
    .array(entry)
    .default([])
    .transform((entries, context) => {
      entries.forEach(({ country }, index) => {
        const first = entries.findIndex((other) => other.country === country);
        if (first === index) return;
        const message = `Item ${first + 1} is already about ${usualName(country, 'en')}. Keep one of the two.`;
        context.addIssue({ code: 'custom', path: [index, 'country'], message });
      });
      return entries;
    });
}
