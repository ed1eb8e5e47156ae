import type { ImportKind } from '../port/imports.ts';
import { readSheet } from './readSheet.ts';
import { layoutOf, readTable } from './readTable.ts';

const context = {
  projects: [{ slug: 'tlahuapan', names: ['Tlahuapan'], location: { latitude: 19.331, longitude: -98.582 } }],
  today: '2026-09-01',
};

/** What comes before the columns that are tried. */
const STARTS: Record<ImportKind, [headings: string, cells: string]> = {
  planting: ['ID;Proyecto;Fecha;Especie', 'V-1;Tlahuapan;1/7/2025;Pino'],
  history: ['Donante;Fecha de plantación', 'Ana;1/7/2025'],
  visits: ['ID', 'V-1'],
};

function tableOf(kind: ImportKind, headings: string, cells: string) {
  const [firstHeadings, firstCells] = STARTS[kind];
  return readTable(Buffer.from(`${firstHeadings};${headings}\n${firstCells};${cells}`), kind);
}

const read = async (kind: ImportKind, headings: string, cells: string) =>
  readSheet(await tableOf(kind, headings, cells), kind, context);

const POINT = { latitude: 19.3312, longitude: -98.5871, accuracy: null };
const VISIT = { visitedOn: '2026-03-01', condition: 'dead' };

test.each<[ImportKind, string, string, object]>([
  ['planting', 'Coordenadas;Altura', '19.3312, -98.5871;45', { position: POINT, heightCm: 45 }],
  ['planting', 'LAT;LNG;Precisión (m)', "19,3312;'-98,5871;4,5", { position: { ...POINT, accuracy: 4.5 } }],
  ['planting', 'Altura (m);Condición', '1,2;Viva', { heightCm: 120 }],
  ['planting', 'Lat;Lon;Altura', '1.93312E+01;-9.85871E+01;4.5E+01', { position: POINT, heightCm: 45 }],
  ['planting', 'Altura (msnm)', '2600', {}],
  ['history', 'GPS;Altura;Condición;Fecha de visita', ';-;;', {}],
  ['history', 'Height in m;Condition;Visit date', '2;dead;2026-03-01', { ...VISIT, heightCm: 200 }],
  ['history', 'Coordenadas', '40.4, -3.7', { position: { latitude: 40.4, longitude: -3.7, accuracy: null } }],
  ['visits', 'Fecha;Estado;Ubicación', '1/3/26;Seco;geo:19.3312,-98.5871', { ...VISIT, position: POINT }],
  ['visits', 'Fecha;Estado', '1/3/26;', {}],
])('%s reads %s', async (kind, headings, cells, expected) => {
  const { rows, problems } = await read(kind, headings, cells);
  const { position, heightCm, visitedOn, condition } = rows[0] ?? {};
  expect([problems, rows.length, { position, heightCm, visitedOn, condition }]).toEqual([[], 1, expected]);
});

test.each<[ImportKind, string, string, string]>([
  ['planting', 'Latitud;Longitud', '-98.5871;19.3312', 'far_from_project in position'],
  ['planting', 'Latitud;Longitud', '19.3312;98.5871', 'far_from_project in position'],
  ['history', 'Coordenadas', '19.3312, 98.5871', 'far_from_project in position'],
  ['planting', 'Latitud;Longitud', '19.3312;', 'required in longitude'],
  ['planting', 'Coordenadas;Latitud', ';', 'two_positions in position'],
  ['planting', 'Mapa', 'https://maps.app.goo.gl/Xy12', 'link_without_position in position'],
  ['planting', 'Altura (cm)', '1.2', 'unclear_height in height'],
  ['planting', 'Condición', 'Muerto', 'undated_condition in condition'],
  ['history', 'Condición', 'Vivo', 'undated_condition in condition'],
  ['history', 'Árboles;Condición;Fecha de visita', '40;Vivo;1/3/2026', 'visit_with_count in condition'],
  ['history', 'Altura;Fecha de visita', '45;1/3/2026', 'required in condition'],
  ['visits', 'Fecha;Estado', '1/3/2026;enfermo', 'unknown_condition in condition'],
  ['visits', 'Fecha;Estado', '2/9/2026;vivo', 'future_date in visitedOn'],
  ['visits', 'Fecha;Estado;Coordenadas', ';;19.3312, -98.5871', 'required in condition'],
])('%s refuses %s with %s', async (kind, headings, cells, expected) => {
  const { problems } = await read(kind, headings, cells);
  expect(problems.map(({ code, column }) => `${code} in ${column}`)).toEqual([expected]);
});

test.each([
  ['Estado', 'Vivo', 'condition'],
  ['Estado', 'Pagado', 'status'],
  ['Ubicación', 'Lote 3', 'place'],
  ['Ubicación', '19.3312, -98.5871', null],
])('in the history, %s with %s is proposed as %s', async (heading, cell, meaning) => {
  const { columns } = layoutOf(await tableOf('history', heading, cell), 'history');
  expect(columns.at(-1)?.meaning).toBe(meaning);
});
