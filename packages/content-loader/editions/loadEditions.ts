import type { EditionPages, Editions } from '@arbolitos/domain/content/challenge.ts';
import { checkSchema } from '../checkSchema.ts';
import type { ContentFolder } from '../ContentFolder.ts';
import type { LoadContext } from '../defineDocument.ts';
import { createFields } from '../fields.ts';
import { ContentError, fileError, mapAll, type FieldPath } from '../problems.ts';
import { splitSamples } from '../samples.ts';
import {
  inheritance,
  mentionsYear,
  overlay,
  textsOf,
  valueAt,
  withPreview,
  type WrittenEdition,
} from './inherit.ts';
import { challengeFields, seoSchema } from './schema.ts';

const FIRST_FILE = 'pages/lemon-challenge.yml';
const SEO_FILE = 'pages/seo.yml';
const SEO_ROUTES = ['lemonChallenge', 'challengeLanding', 'register'];

type Context = Pick<LoadContext, 'folder' | 'language'>;

export const editionFile = (year: number): string => `editions/${year}/edition.yml`;
const yearOf = (day: string): number => Number(day.slice(0, 4));

function laterYears(folder: ContentFolder): number[] {
  const names = folder.files.flatMap((file) => /^editions\/([^/]+)/.exec(file)?.[1] ?? []);
  return mapAll([...new Set(names)], (name) => {
    if (/^[1-9]\d{3}$/.test(name)) return Number(name);
    const advice = `Each edition has a folder named after its year, like content/${editionFile(2027)}.`;
    throw fileError(`editions/${name}`, advice);
  });
}

function loadFirst({ folder, language }: Context): WrittenEdition {
  const f = createFields(folder, FIRST_FILE, language);
  const source = splitSamples(folder.yaml(FIRST_FILE));
  const challenge = checkSchema(f.object(challengeFields(f)), source);
  const { data: previews, placeOf } = splitSamples(folder.yaml(SEO_FILE));
  const seo = Object.fromEntries(SEO_ROUTES.map((route) => [route, valueAt(previews, [route])]));
  return {
    file: FIRST_FILE,
    data: overlay({ seo }, source.data),
    pages: {
      ...challenge,
      edition: { ...challenge.edition, year: yearOf(challenge.edition.date) },
      seo: checkSchema(seoSchema(f), { data: seo, placeOf }),
    },
  };
}

function loadLater(year: number, previous: WrittenEdition, { folder, language }: Context): WrittenEdition {
  const file = editionFile(year);
  const before = previous.pages.edition.year;
  if (year <= before)
    throw fileError(file, `content/${FIRST_FILE} is the edition of ${before}. Only later years go here.`);

  const { data: written, placeOf } = splitSamples(folder.yaml(file));
  const own = withPreview(written, previous.pages);
  const data = overlay(own, inheritance(previous, { file, year, own, language }));
  const f = createFields(folder, file, language);
  const pages = checkSchema(f.object({ ...challengeFields(f), seo: seoSchema(f) }), { data, placeOf });

  const faults: [FieldPath, string][] = textsOf(data)
    .filter(([at, text]) => mentionsYear(text, before) && valueAt(own, at) === undefined)
    .map(([at, text]) => [
      at,
      `This text comes from the edition of ${before}, and names that year: "${text.trim()}" ` +
        `Write it in this file as it should read in ${year}.`,
    ]);
  if (yearOf(pages.edition.date) !== year)
    faults.push([
      ['edition', 'date'],
      `Write a date in ${year}, or rename the folder after the date's year.`,
    ]);
  if (faults.length > 0) throw new ContentError(faults.map(([at, message]) => ({ ...placeOf(at), message })));

  return { file, data, pages: { ...pages, edition: { ...pages.edition, year } } };
}

/** The first edition is pages/lemon-challenge.yml. Each later one says how it differs from the one before. */
export function loadEditions(context: Context): Editions<EditionPages> {
  let previous = loadFirst(context);
  const editions: Editions<EditionPages> = [previous.pages];
  for (const year of laterYears(context.folder)) {
    previous = loadLater(year, previous, context);
    editions.push(previous.pages);
  }
  return editions;
}
