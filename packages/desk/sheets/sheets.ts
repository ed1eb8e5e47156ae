import { LANGUAGES, type Language, type Localized } from '@arbolitos/domain/language.ts';
import { slugOf } from '../kit/slug.ts';
import type { ImportKind, SheetColumn, SheetProblemCode } from '../port/imports.ts';
import type { DeskTree } from '../port/planting.ts';
import { writeCsv } from './writeCsv.ts';

/** Part of the file format, so they are not in content/: files that were saved must stay readable. */
export const SHEET_HEADINGS: Record<SheetColumn, Localized<string>> = {
  id: { es: 'ID', en: 'ID' },
  treeName: { es: 'Nombre del árbol', en: 'Tree name' },
  project: { es: 'Proyecto', en: 'Project' },
  plantedOn: { es: 'Fecha de plantación', en: 'Planting date' },
  species: { es: 'Especie', en: 'Species' },
  place: { es: 'Lugar', en: 'Place' },
  donorName: { es: 'Donante', en: 'Donor' },
  email: { es: 'Correo', en: 'Email' },
  donatedOn: { es: 'Fecha de donación', en: 'Donation date' },
  count: { es: 'Árboles', en: 'Trees' },
  amount: { es: 'Monto', en: 'Amount' },
  publicName: { es: 'Nombre público', en: 'Public name' },
  donorType: { es: 'Tipo de donante', en: 'Donor type' },
};

const SYNONYMS: Partial<Record<SheetColumn, string[]>> = {
  id: ['ID del árbol', 'ID del arbolito', 'Tree ID', 'Folio'],
  treeName: ['Nombre del arbolito'],
  plantedOn: ['Plantado', 'Plantado el', 'Planted', 'Planted on', 'Date planted', 'Fecha de siembra'],
  place: ['Ubicación', 'Sitio', 'Location'],
  donorName: ['Donador', 'Nombre del donante', 'Nombre del donador', 'Donor name'],
  email: ['Correo electrónico', 'Email address', 'Mail'],
  donatedOn: ['Donado', 'Donado el', 'Donated', 'Donated on', 'Date donated'],
  count: ['Arbolitos', 'Cantidad de árboles', 'Número de árboles', 'Count', 'Number of trees'],
  amount: ['Importe', 'Monto MXN', 'Amount MXN'],
  donorType: ['Tipo de donador'],
};

/** Headings whose meaning depends on the kind of file. */
const SYNONYMS_BY_KIND: Record<ImportKind, typeof SYNONYMS> = {
  planting: { treeName: ['Nombre', 'Name'], plantedOn: ['Fecha', 'Date'] },
  history: { id: ['ID anterior', 'Old ID'], donorName: ['Nombre', 'Name'] },
};

const PLANTING_COLUMNS = ['id', 'treeName', 'project', 'plantedOn', 'species', 'place'] as const;

const SHEET_COLUMNS: Record<ImportKind, readonly SheetColumn[]> = {
  planting: PLANTING_COLUMNS,
  history: Object.keys(SHEET_HEADINGS) as SheetColumn[],
};

export const REQUIRED_COLUMNS: Record<ImportKind, readonly SheetColumn[]> = {
  planting: ['id', 'plantedOn', 'species'],
  history: ['plantedOn'],
};

/** Without case, accents, spacing, "de" and "del", or a note in brackets. */
const headingKey = (heading: string): string =>
  slugOf(heading.replace(/\(.*\)|\[.*\]/, '')).replace(/-(?:del?-)?/g, '');

/** Gives the column that a heading names, in either language. */
export function columnFinder(kind: ImportKind): (heading: string) => SheetColumn | undefined {
  const columns = new Map(
    SHEET_COLUMNS[kind].flatMap((column) =>
      [
        ...LANGUAGES.map((language) => SHEET_HEADINGS[column][language]),
        ...(SYNONYMS[column] ?? []),
        ...(SYNONYMS_BY_KIND[kind][column] ?? []),
      ].map((heading) => [headingKey(heading), column] as const),
    ),
  );
  return (heading) => columns.get(headingKey(heading));
}

/** Trees or pesos? Ignoring the column would import one tree a row, with no amount. */
const VAGUE_HEADINGS = ['cantidad', 'quantity', 'qty', 'total', 'numero', 'number'];
const OTHER_CURRENCY =
  /\b(?:usd?|cop|eur|cad|dlls|d[oó]lar(?:es)?|dollars?|euros?|colombianos|centavos|cents|miles)\b|€/i;
const MONTH_FIRST = /[([] *(?:mm?|mes|month)\W+(?:dd?|d[ií]a|day)\b/i;

/** Whether a heading says, or may mean, something other than what its cells would be read as. */
export function headingProblem(
  heading: string,
  column: SheetColumn | undefined,
  { kind, columns }: { kind: ImportKind; columns: readonly (SheetColumn | undefined)[] },
): SheetProblemCode | undefined {
  if (column === 'amount' && OTHER_CURRENCY.test(heading)) return 'other_currency';
  if (column && MONTH_FIRST.test(heading)) return 'month_first_date';
  const isVague = kind === 'history' && VAGUE_HEADINGS.includes(headingKey(heading));
  return isVague && !(columns.includes('count') && columns.includes('amount')) ? 'vague_column' : undefined;
}

const headingsOf = (kind: ImportKind, language: Language): string[] =>
  SHEET_COLUMNS[kind].map((column) => SHEET_HEADINGS[column][language]);

/** To fill in during a planting, and import afterwards. */
export function plantingSheet(
  trees: readonly DeskTree[],
  projects: readonly { slug: string; name: string }[],
  language: Language,
): string {
  const standing = trees.filter(({ state }) => state !== 'voided');
  const rows = standing.map((tree) => ({
    ...tree,
    treeName: tree.isNameHidden ? null : tree.name,
    project: projects.find(({ slug }) => slug === tree.projectSlug)?.name ?? tree.projectSlug,
  }));
  const cells = rows.map((row) => PLANTING_COLUMNS.map((column) => row[column]));
  return writeCsv(headingsOf('planting', language), cells);
}

/** The headings alone. */
export const historyTemplate = (language: Language): string => writeCsv(headingsOf('history', language));
