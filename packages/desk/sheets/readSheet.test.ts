import { CSV_MAX_BYTES, CSV_MAX_ROWS } from '@arbolitos/domain/desk/limits.ts';
import fc from 'fast-check';
import type { ImportChoices, ImportKind } from '../port/imports.ts';
import { readSheet } from './readSheet.ts';
import { layoutOf, readTable } from './readTable.ts';
import { historyTemplate } from './sheets.ts';

const context = {
  projects: [
    { slug: 'cordoba', names: ['Córdoba'] },
    { slug: 'sierra-de-quila', names: ['Sierra de Quila'] },
  ],
  today: '2026-09-01',
};
const read = async (file: string | Uint8Array, kind: ImportKind = 'planting', choices: ImportChoices = {}) =>
  readSheet(await readTable(Buffer.from(file), kind), kind, { ...context, ...choices });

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
  ['vertical bars', CLEAN.replaceAll(',', '|')],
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
])('reads %s', async (_, file, line = 2) => {
  const { rows, problems, ignoredColumns } = await read(file);
  expect([rows, problems, ignoredColumns]).toEqual([[{ ...TREE, line }], [], []]);
});

test('keeps separators in quotes, and names the columns that it leaves out', async () => {
  const { rows, ignoredColumns } = await read(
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
])('refuses with %s (%#)', async (code, file) => {
  expect(await read(file)).toMatchObject({ rows: [], problems: [{ code }] });
});

test.each([
  ['ARB-7K3M-9QX2', 'ARB-7K3M-9QX3', 'invalid_id', 'id'],
  ['ARB-7K3M-9QX2', '1,23E+11', 'invalid_id', 'id'],
  ['ARB-7K3M-9QX2', '', 'required', 'id'],
  ['Córdoba', 'Marte', 'unknown_project', 'project'],
  ['2026-08-30', '08/30/2026', 'month_first_date', 'plantedOn'],
  ['2026-08-30', '02/09/2026', 'future_date', 'plantedOn'],
  ['2026-08-30', '20/12/62', 'unclear_year', 'plantedOn'],
  ['2026-08-30', '', 'required', 'plantedOn'],
  ['Encino', 'N/A', 'required', 'species'],
  ['Encino', 'x'.repeat(201), 'too_long', 'species'],
  ['La cañada', 'La caÃ±ada', 'garbled_text', 'place'],
])('explains %s written as "%s"', async (cell, value, code, column) => {
  const { rows, problems } = await read(CLEAN + ROW.replace(cell, `"${value}"`));
  expect([rows.length, problems]).toEqual([1, [{ code, line: 3, column, value }]]);
});

describe('the history', () => {
  const withCells = (headings: string, cells: string) =>
    read(`Plantado;${headings}\n1/7/2019;${cells}`, 'history');

  test.each(['es', 'en'] as const)('has a template in %s that it reads', async (language) => {
    const row =
      '="007",Pinito,Sierra de Quila,1/7/2019,Pino,Norte,Łukasz,L@Example.ORG,2/1/2019,1,35,Ł.,Empresa';
    expect((await read(historyTemplate(language) + row, 'history')).rows).toEqual([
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
    ['7.050E+01', 7050],
    ['7,05e3', 705_000],
  ])('reads the amount %s', async (cell, amount) => {
    expect((await withCells('Árboles;Monto', `1;${cell}`)).rows[0]?.amount).toBe(amount);
  });

  test.each([
    ['Monto', '-35', 'invalid_amount'],
    ['Monto', '35 USD', 'invalid_amount'],
    ['Monto', '999999999999999', 'invalid_amount'],
    ['Monto', '1.2345E+01', 'invalid_amount'],
    ['Monto;Moneda', '100;USD', 'other_currency'],
    ['Monto;Divisa', '100;pesos colombianos', 'other_currency'],
    ['Estado', 'Jalisco', 'unknown_status'],
    ['Estado', 'Reembolsado en parte', 'unknown_status'],
    ['Árboles', '2,5', 'invalid_count'],
    ['Árboles', '0', 'invalid_count'],
    ['Árboles', '50,001', 'too_many_trees'],
    ['ID;Árboles', 'A1;2', 'id_with_count'],
    ['Correo', 'ana@example', 'invalid_email'],
    ['Tipo de donante', 'otro', 'invalid_donor_type'],
  ])('refuses %s "%s"', async (headings, cells, code) => {
    expect(await withCells(headings, cells)).toMatchObject({ rows: [], problems: [{ code }] });
  });

  test('leaves it to the database to refuse an amount that buys no tree', async () => {
    expect(await withCells('Monto', '20')).toMatchObject({
      rows: [{ count: 0, countAtFirstPrice: 0 }],
      problems: [],
      suspected: [{ code: 'buys_no_tree', column: 'amount', value: '20' }],
    });
  });

  test('loses no centavo, with either decimal mark', async () => {
    const locale = fc.constantFrom('en-US', 'de-DE', 'fr-FR');
    await fc.assert(
      fc.asyncProperty(fc.integer({ min: 0, max: 2e9 }), locale, async (centavos, name) => {
        expect(
          (await withCells('Árboles;Monto', `1;${(centavos / 100).toLocaleString(name)}`)).rows[0]?.amount,
        ).toBe(centavos);
      }),
      { seed: 1 },
    );
  });
});

test('whatever follows the header, each line is read or explained', async () => {
  const cell = fc.oneof(
    fc.constantFrom(...ROW.split(',')),
    fc.string({ unit: 'binary' }).map((text) => text.replace(/["\0\r\n]/g, '')),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(fc.array(cell, { maxLength: 6 }), { minLength: 1 }), async (lines) => {
      const { rows, problems } = await read(
        [HEADER, ...lines.map((cells) => ['A1', ...cells].join())].join('\n'),
      );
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
])('a history column named "%s" is never misread', async (heading, value, code) => {
  const { problems } = await read(
    `Donante,Fecha de plantación,${heading}\nAna,30/08/2019,${value}`,
    'history',
  );
  expect(problems.map((problem) => [problem.code, problem.value])).toEqual(code ? [[code, heading]] : []);
});

describe('a file with a single accent', () => {
  const placeIn = async (bytes: Uint8Array) => (await read(bytes)).rows.at(-1)?.place;
  const fileWith = (place: string, rowsBefore = 0) =>
    `ID,Fecha,Especie,Lugar\n${'A1,1/1/2020,Pino,Un lugar sin acentos\n'.repeat(rowsBefore)}A2,1/1/2020,Pino,${place}`;

  test.each(['Peña', 'José', 'Ñu', 'Río', 'Güero', 'Álamo', 'Lote 1º'])('keeps %s', async (place) => {
    for (const encoding of ['utf8', 'latin1'] as const)
      expect(await placeIn(Buffer.from(fileWith(place), encoding))).toBe(place);
  });

  test('keeps the signs that Windows adds to Latin-1', async () => {
    expect(await placeIn(Buffer.from(fileWith('O\x92Neil \x80'), 'latin1'))).toBe('O’Neil €');
  });

  test.each(['utf8', 'latin1'] as const)('keeps it at the end of a long file in %s', async (encoding) => {
    const { rows } = await readTable(Buffer.from(fileWith('Peña', 8000), encoding), 'planting');
    expect(rows.at(-1)?.cells[3]).toBe('Peña');
  });
});

describe('past donors', () => {
  const donors = (lines: string[], choices?: ImportChoices) => read(lines.join('\n'), 'history', choices);

  test.each([
    ['Nombre,Apellido,No. de árboles', 'Ana,Ruiz,100', { donorName: 'Ana Ruiz', count: 100 }],
    ['Nombres,Apellido paterno,Apellido materno', 'Ana,Ruiz,Paz', { donorName: 'Ana Ruiz Paz' }],
    ['Nombre,Apellidos', 'Vivero Sur,N/A', { donorName: 'Vivero Sur' }],
    ['Monto,Moneda,Estado', '100,M.N.,Pagado', { amount: 10_000, count: 2 }],
    ['Monto', '7000', { amount: 700_000, count: 200 }],
    ['Monto,Árboles', '7000,', { count: 200 }],
    ['Monto,Árboles', '7000,1.00E+02', { count: 100 }],
    ['Monto,ID', '7000,V-1', { count: 1 }],
    ['Nombre', 'Total Play', { donorName: 'Total Play', count: 1 }],
  ])('with %s as %s', async (headings, cells, row) => {
    expect(await donors([`${headings},Fecha de donación`, `${cells},1/2/2019`])).toMatchObject({
      problems: [],
      ignoredColumns: [],
      rows: [{ ...row, donatedOn: '2019-02-01', plantedOn: null }],
    });
  });

  test('staff are told of trees that were counted by their amount, and may count one instead', async () => {
    const lines = ['Donado,Monto', '1/2/2019,7000'];
    expect((await donors(lines)).countedByAmount).toBe(1);
    expect(await donors(lines, { uncounted: 'one' })).toMatchObject({
      rows: [{ count: 1 }],
      countedByAmount: 0,
    });
  });

  test.each([
    ['Eva,1/2/2019,35,Reembolsado', 'not_paid', 'Reembolsado'],
    ['Eva,1/2/2019,35,no pagado', 'not_paid', 'no pagado'],
    ['TOTAL:,,105,', 'totals', 'TOTAL:'],
    [',Total general,105,', 'totals', 'Total general'],
    [',,$105.00,', 'totals', '$105.00'],
  ])('%s is named, and is no gift', async (last, reason, value) => {
    const sheet = await donors([
      'Nombre,Donado,Monto,Estado',
      'Ana,1/2/2019,35,',
      'Luz,1/2/2019,70,Pagado',
      last,
    ]);
    expect(sheet).toMatchObject({ problems: [], rows: [{}, {}], skipped: [{ line: 4, reason, value }] });
  });

  test('a last amount that is no sum lacks its date', async () => {
    expect((await donors(['Donado,Monto', '1/2/2019,35', ',70'])).problems).toMatchObject([
      { code: 'required' },
    ]);
  });

  const UNKNOWN = [
    'Reporte;2019;;;;',
    'Quién;Cuándo;Cantidad;Lana USD;;Notas',
    'Ana;1/2/2019;100;5;x;',
    'Ana;1/2/2019;;5;;',
  ];

  test('columns that are not recognised come with their values and no meaning', async () => {
    const { columns } = layoutOf(await readTable(Buffer.from(UNKNOWN.join('\n')), 'history'), 'history');
    expect(columns.map(({ heading, samples, meaning }) => [heading, samples, meaning])).toEqual([
      ['Quién', ['Ana'], null],
      ['Cuándo', ['1/2/2019'], null],
      ['Cantidad', ['100'], null],
      ['Lana USD', ['5'], null],
      ['', ['x'], null],
      ['Notas', [], 'leftOut'],
    ]);
  });

  test('they are read as staff say, and not before each has been decided', async () => {
    const withFourth = (fourth: 'amount' | 'count' | 'leftOut' | null) =>
      donors(UNKNOWN, { columns: ['donorName', 'donatedOn', 'count', fourth, 'leftOut', 'leftOut'] });
    for (const [fourth, code] of [
      [null, 'unknown_column'],
      ['amount', 'other_currency'],
      ['count', 'duplicate_column'],
    ] as const) {
      expect(await withFourth(fourth)).toMatchObject({ rows: [], problems: [{ code, value: 'Lana USD' }] });
    }
    expect(await withFourth('leftOut')).toMatchObject({
      rows: [{ donorName: 'Ana', count: 100, amount: 0 }, { count: 1 }],
      ignoredColumns: ['Lana USD', 'Notas'],
    });
  });

  test('a row also says how release 0.1.0 read it', async () => {
    const { rows } = await donors(['Nombre,Apellido,Monto,Plantado', 'Ana,Ruiz,70,2024-01-01T03:30:00Z']);
    expect(rows).toMatchObject([
      {
        ...{ donorName: 'Ana Ruiz', count: 2, plantedOn: '2023-12-31' },
        asReleased: { donorName: 'Ana', count: 1, plantedOn: '2024-01-01' },
      },
    ]);
  });
});
