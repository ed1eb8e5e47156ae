import fc from 'fast-check';
import { readXlsx, type CellValue } from 'hucre/xlsx';
import Papa from 'papaparse';
import type { BooksDesk } from '../../port/books.ts';
import type { Movement } from '../../port/ledger.ts';
import { fakeBooks, movement } from '../../storybook/books.fixtures.ts';
import { vocabularyIn } from '../ledger/vocabulary.fixtures.ts';
import { daysOf } from './months.ts';
import { readMonth, type WholeMonth } from './readMonth.ts';
import { statementCsv, statementWorkbook } from './statementFiles.ts';

const words = vocabularyIn('es');
const watch = { onProgress: () => undefined, signal: new AbortController().signal };

const may = async (books: BooksDesk): Promise<WholeMonth> => (await readMonth(books, '2025-05', watch))!;

async function filesOf(books: BooksDesk) {
  const month = await may(books);
  const { sheets } = await readXlsx(await statementWorkbook(month, words), { readStyles: true });
  const [headings = [], ...rows] = sheets[1]!.rows;
  return {
    csv: Papa.parse<Record<string, string>>(statementCsv(month, words).trim(), { header: true }).data,
    sheet: sheets[1]!,
    lines: rows.map((row): Record<string, CellValue> =>
      Object.fromEntries(headings.map((name, at) => [name, row[at]])),
    ),
    summary: (name: string): CellValue[][] =>
      sheets[0]!.rows.filter((row) => row[0] === name).map((row) => row.slice(1, 6)),
  };
}

const centavosIn = (rows: Record<string, unknown>[], column: string): number =>
  rows.reduce((sum, row) => sum + Math.round(Number(row[column] ?? 0) * 100), 0);

test('a month reads back with real numbers and dates, oldest first', async () => {
  const { csv, sheet, lines, summary } = await filesOf(fakeBooks());
  expect(lines).toMatchObject([
    { Fecha: new Date('2025-05-03'), 'Forma de pago': 'PayPal', Bruto: 700, Comisión: null, Neto: null },
    {
      'Forma de pago': 'OXXO',
      Comisión: 61.94,
      Neto: 1338.06,
      Bosque: 'Mil árboles para mamá',
      Fuente: 'facebook',
    },
    { Movimiento: 'Renovación', 'Número de pago': 4, Factura: 'Factura emitida', 'Fecha estimada': null },
    { Movimiento: 'Reembolso', Bruto: -350, Comisión: 0, 'Fecha estimada': 'Sí' },
    { Destino: 'Evento', Bruto: 96_000 },
  ]);
  expect(csv[0]).toMatchObject({ Fecha: '2025-05-03', Bruto: '700', Comisión: '', Neto: '' });
  expect(csv[3]).toMatchObject({ Bruto: '-350', 'Fecha estimada': 'Sí' });
  expect(sheet.freezePane).toMatchObject({ rows: 1 });
  expect(['1,0', '1,5'].map((cell) => sheet.cells?.get(cell)?.style?.numFmt)).toEqual([
    'yyyy-mm-dd',
    '#,##0.00',
  ]);

  expect(summary('Ingresos netos')[0]![0]).toBe(98_019.96);
  expect(summary('Total')).toEqual(Array(5).fill([5, 98_100, 80.04, 98_019.96, 1]));
  expect(summary('PayPal')).toEqual([[1, 700, null, 700, 1]]);
  expect(summary('Al terminar el mes').map(([figure]) => figure)).toEqual([900, 7700]);
  expect(summary('Tostadores')[0]!.slice(1)).toEqual([
    new Date('2025-05-30'),
    96_000,
    'MXN',
    new Date('2025-06-02'),
  ]);
});

test('a workbook is dated by the clock of Mexico City', async () => {
  jest.spyOn(Date, 'now').mockReturnValue(Date.parse('2025-06-01T03:00:00Z'));
  expect((await filesOf(fakeBooks())).summary('Generado el')[0]![0]).toEqual(new Date('2025-05-31T21:00Z'));
});

test.each(['=1+1', '@SUM(A1)', '#N/A', '00123', '12345678901234567', '1E5', 'a_x0041_b', '<b>&\uFFFF'])(
  '%j stays text in a workbook',
  async (text) => {
    const line = movement({ day: '2025-05-01', gross: 100, fee: 0, donor: text, providerId: text });
    const { lines, sheet } = await filesOf(fakeBooks([line]));
    expect(lines[0]).toMatchObject({ Donante: text, 'ID en Stripe o PayPal': text });
    expect(['string', 'richText']).toContain(sheet.cells?.get('1,3')?.type);
  },
);

test('the columns of pesos add up to the summary, whatever the currencies and unknown fees', async () => {
  const anyLine = fc.record({
    day: fc.constantFrom('2025-04-30', '2025-05-01', '2025-05-31', '2025-06-01'),
    gross: fc.integer({ min: -1e9, max: 1e9 }),
    fee: fc.option(fc.integer({ min: -1e5, max: 1e5 })),
    currency: fc.constantFrom('MXN', 'MXN', 'USD'),
  });
  const property = fc.asyncProperty(fc.array(anyLine, { maxLength: 12 }), async (given) => {
    const { csv, lines, summary } = await filesOf(fakeBooks(given.map(movement)));
    const stated = (name: string): number => Math.round(Number(summary(name)[0]?.[0] ?? 0) * 100);
    const pesos = given.filter(({ day, currency }) => day.startsWith('2025-05') && currency === 'MXN');
    expect(stated('Ingresos brutos')).toBe(pesos.reduce((sum, { gross }) => sum + gross, 0));
    for (const rows of [csv, lines]) {
      expect(centavosIn(rows, 'Bruto')).toBe(stated('Ingresos brutos'));
      expect(centavosIn(rows, 'Comisión')).toBe(stated('Comisiones'));
      expect(centavosIn(rows, 'Neto') + stated('Bruto de los movimientos sin comisión conocida')).toBe(
        stated('Ingresos netos'),
      );
    }
  });
  await fc.assert(property, { seed: 15, numRuns: 25 });
});

describe('when the ledger changes during an export', () => {
  const gift = (gross: number): Movement => movement({ day: '2025-05-09', gross, fee: 0 });

  test('a line that was corrected between two pages is not counted twice', async () => {
    const books = fakeBooks([gift(500)]);
    const movements = jest.fn(books.movements).mockResolvedValueOnce({ items: [gift(400)], next: '0' });
    const { statement, lines } = await may({ ...books, movements });
    expect([statement.total.gross, lines.length]).toEqual([500, 1]);
  });

  test('a month that never holds still agrees with its own lines', async () => {
    const lines = [gift(100)];
    const books = fakeBooks(lines);
    const { summary, csv } = await filesOf({
      ...books,
      movements: (query) => (lines.unshift({ ...gift(100), channel: 'spei' }), books.movements(query)),
    });
    expect(csv).toHaveLength(4);
    expect([summary('SPEI')[0], summary('Total')[0]]).toEqual([
      [3, 3, 0, 3, 0],
      [4, 4, 0, 4, 0],
    ]);
  });
});

test.each([
  ['2024-02', '2024-02-29'],
  ['2025-02', '2025-02-28'],
  ['2025-12', '2025-12-31'],
])('%s ends on %s', (month, to) => expect(daysOf(month)).toEqual({ from: `${month}-01`, to }));
