import { CSV_MAX_BYTES, CSV_MAX_ROWS } from '@arbolitos/domain/desk/limits.ts';
import fc from 'fast-check';
import type { ImportKind } from '../port/imports.ts';
import { readSheet } from './readSheet.ts';
import { historyTemplate } from './sheets.ts';

const context = {
  projects: [
    { slug: 'cordoba', names: ['Córdoba'] },
    { slug: 'sierra-de-quila', names: ['Sierra de Quila'] },
  ],
  today: '2026-09-01',
};
const read = (file: string | Uint8Array, kind: ImportKind = 'planting') =>
  readSheet(typeof file === 'string' ? Buffer.from(file) : file, kind, context);

const HEADER = 'ID,Proyecto,Fecha de plantación,Especie,Lugar';
const ROW = 'ARB-7K3M-9QX2,Córdoba,2026-08-30,Encino,La cañada';
const CLEAN = `${HEADER}\n${ROW}\n`;
const TREE = {
  id: 'ARB-7K3M-9QX2',
  projectSlug: 'cordoba',
  plantedOn: '2026-08-30',
  species: 'Encino',
  place: 'La cañada',
};

test.each<[string, string | Uint8Array, number?]>([
  ['a clean file', CLEAN],
  ['a byte-order mark', `\uFEFF${CLEAN}`],
  ['Windows-1252', Buffer.from(CLEAN, 'latin1')],
  ['UTF-16 with tabs', Buffer.from(`\uFEFF${CLEAN.replaceAll(',', '\t')}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le').swap16()],
  ['semicolons and CRLF', CLEAN.replaceAll(',', ';').replaceAll('\n', '\r\n')],
  ['CR alone', CLEAN.replaceAll('\n', '\r')],
  ['combining accents', CLEAN.normalize('NFD')],
  ['a title and empty rows', `Plantación, agosto\n\n${HEADER}\n,,,,\n${ROW}\n\n, ,`, 5],
  ['a header repeated for printing', `${HEADER}\n${CLEAN}`, 3],
  [
    'English headings in any case',
    CLEAN.replace(HEADER, 'TREE_ID, project ,Planting Date (dd/mm/yyyy),SPECIES,place'),
  ],
  [
    'columns in another order',
    'Lugar,Especie,Fecha,Proyecto,Id\nLa cañada,Encino,30/08/2026,CORDOBA,arb 7k3m 9qx2',
  ],
  ['empty columns around it', `,${HEADER},,\n,${ROW},,`],
  ['spaces before quotes', `${HEADER}\n${ROW.replace('Encino', ' "Encino"')}`],
])('reads %s', (_, file, line = 2) => {
  expect(read(file)).toEqual({ rows: [{ ...TREE, line }], problems: [], ignoredColumns: [] });
});

test('keeps separators in quotes, and names the columns that it leaves out', () => {
  const { rows, ignoredColumns } = read(
    `${HEADER},Notas\n${ROW.replace('La cañada', '"Lote ""B"";\nsur, alto"')},x`,
  );
  expect([rows[0]?.place, ignoredColumns]).toEqual(['Lote "B"; sur, alto', ['Notas']]);
});

test.each<[string, string | Uint8Array]>([
  ['workbook', 'PK\x03\x04'],
  ['not_text', '%PDF-1.7'],
  ['not_text', 'a\0b'],
  ['no_rows', ''],
  ['no_rows', HEADER],
  ['no_header', ROW],
  ['missing_column', 'ID,Especie\n1,Pino'],
  ['duplicate_column', `${HEADER},Fecha\n${ROW}`],
  ['broken_quotes', `${HEADER}\n${ROW.replace('Encino', '"Encino')}\n${ROW}`],
  ['extra_cells', `${HEADER}\n${ROW}, al sur`],
  ['too_large', new Uint8Array(CSV_MAX_BYTES + 1)],
  ['too_many_rows', `${HEADER}${'\n1'.repeat(CSV_MAX_ROWS + 1)}`],
])('refuses with %s (%#)', (code, file) => {
  expect(read(file)).toMatchObject({ rows: [], problems: [{ code }] });
});

test.each([
  ['ARB-7K3M-9QX2', 'ARB-7K3M-9QX3', 'invalid_id', 'id'],
  ['ARB-7K3M-9QX2', '1,23E+11', 'invalid_id', 'id'],
  ['ARB-7K3M-9QX2', '', 'required', 'id'],
  ['Córdoba', 'Marte', 'unknown_project', 'project'],
  ['2026-08-30', '08/30/2026', 'month_first_date', 'plantedOn'],
  ['2026-08-30', '02/09/2026', 'future_date', 'plantedOn'],
  ['2026-08-30', '', 'required', 'plantedOn'],
  ['Encino', 'N/A', 'required', 'species'],
  ['Encino', 'x'.repeat(201), 'too_long', 'species'],
  ['La cañada', 'La caÃ±ada', 'garbled_text', 'place'],
])('explains %s written as "%s"', (cell, value, code, column) => {
  const { rows, problems } = read(CLEAN + ROW.replace(cell, `"${value}"`));
  expect([rows.length, problems]).toEqual([1, [{ code, line: 3, column, value }]]);
});

describe('the history', () => {
  const withCells = (headings: string, cells: string) =>
    read(`Plantado;${headings}\n1/7/2019;${cells}`, 'history');

  test.each(['es', 'en'] as const)('has a template in %s that it reads', (language) => {
    const row =
      '="007",Pinito,Sierra de Quila,1/7/2019,Pino,Norte,Łukasz,L@Example.ORG,2/1/2019,1,35,Ł.,Empresa';
    expect(read(historyTemplate(language) + row, 'history').rows).toEqual([
      {
        line: 2,
        id: '007',
        treeName: 'Pinito',
        projectSlug: 'sierra-de-quila',
        plantedOn: '2019-07-01',
        species: 'Pino',
        place: 'Norte',
        donorName: 'Łukasz',
        email: 'l@example.org',
        donatedOn: '2019-01-02',
        count: 1,
        amount: 3500,
        publicName: 'Ł.',
        donorType: 'company',
      },
    ]);
  });

  test.each([
    ['35,5', 3550],
    ['$1,000.05 MXN', 100_005],
    ['1.000,50', 100_050],
    ['1.000', 100_000],
    ['1 000', 100_000],
    ['0.50', 50],
    ['$0.00', 0],
    ['$ -', 0],
    ['６５．５０', 6550],
  ])('reads the amount %s', (cell, amount) => {
    expect(withCells('Monto', cell).rows[0]?.amount).toBe(amount);
  });

  test.each([
    ['Monto', '-35', 'invalid_amount'],
    ['Monto', '35 USD', 'invalid_amount'],
    ['Monto', '999999999999999', 'invalid_amount'],
    ['Árboles', '2,5', 'invalid_count'],
    ['Árboles', '0', 'invalid_count'],
    ['Árboles', '50,001', 'too_many_trees'],
    ['ID;Árboles', 'A1;2', 'id_with_count'],
    ['Correo', 'ana@example', 'invalid_email'],
    ['Tipo de donante', 'otro', 'invalid_donor_type'],
  ])('refuses %s "%s"', (headings, cells, code) => {
    expect(withCells(headings, cells)).toMatchObject({ rows: [], problems: [{ code }] });
  });

  test('loses no centavo, with either decimal mark', () => {
    const locale = fc.constantFrom('en-US', 'de-DE', 'fr-FR');
    fc.assert(
      fc.property(fc.integer({ min: 0, max: 2e9 }), locale, (centavos, name) => {
        expect(withCells('Monto', (centavos / 100).toLocaleString(name)).rows[0]?.amount).toBe(centavos);
      }),
      { seed: 1 },
    );
  });
});

test('whatever follows the header, each line is read or explained', () => {
  const cell = fc.oneof(
    fc.constantFrom(...ROW.split(',')),
    fc.string({ unit: 'binary' }).map((text) => text.replace(/["\0\r\n]/g, '')),
  );
  fc.assert(
    fc.property(fc.array(fc.array(cell, { maxLength: 6 }), { minLength: 1 }), (lines) => {
      const { rows, problems } = read([HEADER, ...lines.map((cells) => ['A1', ...cells].join())].join('\n'));
      expect(rows.length + new Set(problems.map(({ line }) => line)).size).toBe(lines.length);
    }),
    { seed: 1 },
  );
});

test.each([
  ['Cantidad', '1200', 'vague_column'],
  ['Quantity', '1200', 'vague_column'],
  ['Monto (USD)', '500', 'other_currency'],
  ['Amount [dollars]', '500', 'other_currency'],
  ['Fecha de donación (mm/dd/aaaa)', '03/04/2019', 'month_first_date'],
  ['Fecha de donación (dd/mm/aaaa)', '03/04/2019', undefined],
  ['Fecha de donación (aaaa-mm-dd)', '2019-04-03', undefined],
  ['Monto (pesos mexicanos)', '500', undefined],
])('a history column named "%s" is never misread', (heading, value, code) => {
  const { problems } = read(`Donante,Fecha de plantación,${heading}\nAna,30/08/2019,${value}`, 'history');
  expect(problems.map((problem) => [problem.code, problem.value])).toEqual(code ? [[code, heading]] : []);
});
