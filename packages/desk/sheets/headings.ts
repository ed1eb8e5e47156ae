import { LANGUAGES } from '@arbolitos/domain/language.ts';
import { slugOf } from '../kit/slug.ts';
import type { ImportKind, SheetColumn } from '../port/imports.ts';
import { SHEET_COLUMNS, SHEET_HEADINGS } from './sheets.ts';

type Names = Partial<Record<SheetColumn, string[]>>;

/** Never change these: by them, a row that release 0.1.0 imported is read again as it was then. */
const RELEASED_NAMES: Names = {
  id: ['ID', 'ID del árbol', 'ID del arbolito', 'Tree ID', 'Folio'],
  treeName: ['Nombre del árbol', 'Tree name', 'Nombre del arbolito'],
  project: ['Proyecto', 'Project'],
  plantedOn: [
    'Fecha de plantación',
    'Planting date',
    'Plantado',
    'Plantado el',
    'Planted',
    'Planted on',
    'Date planted',
    'Fecha de siembra',
  ],
  species: ['Especie', 'Species'],
  place: ['Lugar', 'Place', 'Ubicación', 'Sitio', 'Location'],
  donorName: ['Donante', 'Donor', 'Donador', 'Nombre del donante', 'Nombre del donador', 'Donor name'],
  email: ['Correo', 'Email', 'Correo electrónico', 'Email address', 'Mail'],
  donatedOn: [
    'Fecha de donación',
    'Donation date',
    'Donado',
    'Donado el',
    'Donated',
    'Donated on',
    'Date donated',
  ],
  count: [
    'Árboles',
    'Trees',
    'Arbolitos',
    'Cantidad de árboles',
    'Número de árboles',
    'Count',
    'Number of trees',
  ],
  amount: ['Monto', 'Amount', 'Importe', 'Monto MXN', 'Amount MXN'],
  publicName: ['Nombre público', 'Public name'],
  donorType: ['Tipo de donante', 'Donor type', 'Tipo de donador'],
};

/** Headings whose meaning depends on the kind of file. */
const RELEASED_NAMES_BY_KIND: Record<ImportKind, Names> = {
  planting: { treeName: ['Nombre', 'Name'], plantedOn: ['Fecha', 'Date'] },
  history: { id: ['ID anterior', 'Old ID'], donorName: ['Nombre', 'Name'] },
  visits: {},
};

/** Besides those in `SHEET_HEADINGS`. A heading that could mean two things, such as "Cantidad", is asked about. */
const OTHER_NAMES: Names = {
  id: ['ID antiguo'],
  donorName: ['Nombres', 'Nombre completo', 'First name', 'Full name'],
  lastName: [
    'Apellido',
    'Apellido paterno',
    'Apellido materno',
    'Primer apellido',
    'Segundo apellido',
    'Surname',
  ],
  donatedOn: ['Fecha del donativo', 'Fecha de pago', 'Date given', 'Payment date'],
  count: [
    'No. de árboles',
    'Nº de árboles',
    'N° de árboles',
    'Núm. de árboles',
    'Árboles donados',
    'No. of trees',
  ],
  amount: ['Monto donado', 'Monto del donativo', 'Monto en pesos'],
  currency: ['Divisa'],
  status: ['Estado', 'Estatus', 'Estatus del pago', 'Status'],
  position: ['Posición', 'Position', 'GPS', 'Coordenadas GPS', 'Ubicación GPS', 'Lat, long', 'Mapa', 'Map'],
  latitude: ['Lat'],
  longitude: ['Lon', 'Lng', 'Long'],
  accuracy: ['Precisión GPS', 'Exactitud', 'GPS accuracy'],
  height: ['Alto', 'Altura', 'Altura en', 'Height', 'Height in'].flatMap((name) =>
    ['', ' cm', ' m', ' centímetros', ' metros'].map((unit) => name + unit),
  ),
  visitedOn: ['Fecha de la visita', 'Fecha de revisión', 'Fecha de monitoreo', 'Última visita', 'Visited on'],
  condition: ['Estado del árbol', 'Condición del árbol', 'Tree condition'],
};

/** Elsewhere these are the planting's date, its place or the state of a payment. */
const OTHER_NAMES_OF_VISITS: Names = {
  treeName: ['Nombre', 'Name'],
  visitedOn: ['Fecha', 'Date'],
  condition: ['Estado', 'Estatus', 'Status'],
  position: ['Ubicación', 'Location'],
};

/** "Altura" is also how high a place is above the sea. */
const ALTITUDE = /\bm?\.? ?s\.? ?n\.? ?m\b/i;

/** Two surnames often have a column each. */
export const isRepeatable = (column: SheetColumn): boolean => column === 'lastName';

/** Without case, accents, spacing, "de" and "del", or a note in brackets. */
export const headingKey = (heading: string): string =>
  slugOf(heading.replace(/\(.*\)|\[.*\]/, '')).replace(/-(?:del?-)?/g, '');

type Finder = (heading: string) => SheetColumn | undefined;

function finder(
  kind: ImportKind,
  namesOf: (column: SheetColumn) => (string | string[] | undefined)[],
): Finder {
  const columns = new Map(
    SHEET_COLUMNS[kind].flatMap((column) =>
      namesOf(column)
        .flatMap((names) => names ?? [])
        .map((name) => [headingKey(name), column] as const),
    ),
  );
  return (heading) => columns.get(headingKey(heading));
}

export const releasedFinder = (kind: ImportKind): Finder =>
  finder(kind, (column) => [RELEASED_NAMES[column], RELEASED_NAMES_BY_KIND[kind][column]]);

/** Gives the columns that a line of headings names, in either language. */
export function columnsFinder(
  kind: ImportKind,
): (headings: readonly string[]) => (SheetColumn | undefined)[] {
  const released = releasedFinder(kind);
  const other = finder(kind, (column) => [
    LANGUAGES.map((language) => SHEET_HEADINGS[column][language]),
    OTHER_NAMES[column],
    kind === 'visits' ? OTHER_NAMES_OF_VISITS[column] : undefined,
  ]);
  return (headings) => {
    const columns = headings.map(released);
    for (const [place, heading] of headings.entries()) {
      const column = columns[place] || ALTITUDE.test(heading) ? undefined : other(heading);
      // It gives way, so that a file that was read before has no column twice now.
      if (column && (isRepeatable(column) || !columns.includes(column))) columns[place] = column;
    }
    return columns;
  };
}
