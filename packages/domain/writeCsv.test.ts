import fc from 'fast-check';
import Papa from 'papaparse';
import { withoutTextMark, writeCsv, type CsvCell } from './writeCsv.ts';

const oneColumn = (cells: CsvCell[]): string =>
  writeCsv(
    ['Año'],
    cells.map((cell) => [cell]),
  );
const cellsOf = (csv: string, delimiter = ','): string[] =>
  Papa.parse<string[]>(csv, { delimiter, newline: '\r\n' }).data.flat();

test('starts with the mark that Excel needs, and leaves numbers as numbers', () => {
  expect(oneColumn(['Núñez, "Pepe"', -35.5, null])).toBe('\uFEFF"Año"\r\n"Núñez, ""Pepe"""\r\n-35.5\r\n\r\n');
});

test.each(['=1+1', '+52 55', '-1', '@SUM(A1)', ' =1', '\tx', '01000', '5215512345678', '12E345'])(
  '%j stays text, and is read back',
  (text) => {
    const cell = cellsOf(oneColumn([text]))[1]!;
    expect([cell, withoutTextMark(cell)]).toEqual([`'${text}`, text]);
  },
);

test('no text can start a formula, even where Excel splits at semicolons', () => {
  const text = fc.string({ unit: fc.constantFrom(...'=+-@;,"\n\t a') });
  fc.assert(
    fc.property(text, (typed) => {
      const csv = oneColumn([typed]);
      expect(cellsOf(csv)[1]?.replaceAll("'", '')).toBe(typed);
      for (const cell of [...cellsOf(csv), ...csv.split(/[;\n]/)]) expect(cell).not.toMatch(/^\s*[=+\-@]/);
    }),
    { seed: 1, numRuns: 500 },
  );
});
