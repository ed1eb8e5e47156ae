import type { Language, Localized } from '@arbolitos/domain/language.ts';
import { formatPosition } from '@arbolitos/domain/life/formatPosition.ts';
import { writeCsv } from '@arbolitos/domain/writeCsv.ts';
import type { ImportKind, SheetColumn } from '../port/imports.ts';
import type { DeskTree } from '../port/planting.ts';

/** Part of the file format, so they are not in content/: files that were saved must stay readable. */
export const SHEET_HEADINGS: Record<SheetColumn, Localized<string>> = {
  id: { es: 'ID', en: 'ID' },
  treeName: { es: 'Nombre del árbol', en: 'Tree name' },
  project: { es: 'Proyecto', en: 'Project' },
  plantedOn: { es: 'Fecha de plantación', en: 'Planting date' },
  species: { es: 'Especie', en: 'Species' },
  place: { es: 'Lugar', en: 'Place' },
  donorName: { es: 'Donante', en: 'Donor' },
  lastName: { es: 'Apellidos', en: 'Last name' },
  email: { es: 'Correo', en: 'Email' },
  donatedOn: { es: 'Fecha de donación', en: 'Donation date' },
  count: { es: 'Árboles', en: 'Trees' },
  amount: { es: 'Monto', en: 'Amount' },
  currency: { es: 'Moneda', en: 'Currency' },
  status: { es: 'Estado del pago', en: 'Payment status' },
  publicName: { es: 'Nombre público', en: 'Public name' },
  donorType: { es: 'Tipo de donante', en: 'Donor type' },
  position: { es: 'Coordenadas', en: 'Coordinates' },
  latitude: { es: 'Latitud', en: 'Latitude' },
  longitude: { es: 'Longitud', en: 'Longitude' },
  accuracy: { es: 'Precisión', en: 'Accuracy' },
  height: { es: 'Altura', en: 'Height' },
  visitedOn: { es: 'Fecha de visita', en: 'Visit date' },
  condition: { es: 'Condición', en: 'Condition' },
};

const PLANTING_COLUMNS = ['id', 'treeName', 'project', 'plantedOn', 'species', 'place'] as const;
const POSITION_COLUMNS = ['position', 'latitude', 'longitude', 'accuracy'] as const;
const VISIT_COLUMNS = ['visitedOn', 'condition'] as const;

/** What each kind of file may hold. */
export const SHEET_COLUMNS: Record<ImportKind, readonly SheetColumn[]> = {
  planting: [...PLANTING_COLUMNS, ...POSITION_COLUMNS, 'height', ...VISIT_COLUMNS],
  visits: ['id', 'treeName', ...VISIT_COLUMNS, 'height', ...POSITION_COLUMNS],
  history: Object.keys(SHEET_HEADINGS) as SheetColumn[],
};

/** Other people's files have these, but ours has no need of them. */
const NOT_IN_TEMPLATE: readonly SheetColumn[] = [
  'lastName',
  'currency',
  'status',
  'latitude',
  'longitude',
  'accuracy',
];

const headingsOf = (columns: readonly SheetColumn[], language: Language): string[] =>
  columns
    .filter((column) => !NOT_IN_TEMPLATE.includes(column))
    .map((column) => SHEET_HEADINGS[column][language] + (column === 'height' ? ' (cm)' : ''));

const shownName = ({ name, isNameHidden }: DeskTree): string | null => (isNameHidden ? null : name);

/** To fill in during a planting, and import afterwards. */
export function plantingSheet(
  trees: readonly DeskTree[],
  projects: readonly { slug: string; name: string }[],
  language: Language,
): string {
  const standing = trees.filter(({ state }) => state !== 'voided');
  const rows = standing.map((tree) => ({
    ...tree,
    treeName: shownName(tree),
    position: tree.position && formatPosition(tree.position),
    height: tree.heightCm,
    project: projects.find(({ slug }) => slug === tree.projectSlug)?.name ?? tree.projectSlug,
  }));
  const columns = [...PLANTING_COLUMNS, 'position', 'height'] as const;
  const cells = rows.map((row) => columns.map((column) => row[column]));
  return writeCsv(headingsOf(columns, language), cells);
}

/** To fill in during a round of visits. A tree from the history is listed by the ID on its old tag. */
export function visitSheet(trees: readonly DeskTree[], language: Language): string {
  const headings = headingsOf(SHEET_COLUMNS.visits, language);
  const blanks = headings.slice(2).map(() => null);
  const planted = trees.filter(({ state }) => state === 'planted');
  return writeCsv(
    headings,
    planted.map((tree) => [tree.oldId ?? tree.id, shownName(tree), ...blanks]),
  );
}

/** The headings alone. */
export const historyTemplate = (language: Language): string =>
  writeCsv(headingsOf(SHEET_COLUMNS.history, language));
