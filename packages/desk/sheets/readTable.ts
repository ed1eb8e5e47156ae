import { fileKindOf } from '@arbolitos/domain/desk/fileKind.ts';
import { CSV_MAX_BYTES, CSV_MAX_ROWS } from '@arbolitos/domain/desk/limits.ts';
import { cleanLine } from '@arbolitos/domain/fields/text.ts';
import Papa from 'papaparse';
import type { ImportKind, SheetColumn, SheetProblem } from '../port/imports.ts';
import { columnFinder, headingProblem, REQUIRED_COLUMNS } from './sheets.ts';
import { withoutTextMark } from './writeCsv.ts';

export interface TableRow {
  line: number;
  cells: Partial<Record<SheetColumn, string>>;
}

export interface Table {
  rows: TableRow[];
  problems: SheetProblem[];
  ignoredColumns: string[];
}

const SEPARATORS = [',', ';', '\t', '|'];
const LINES_ABOVE_HEADER = 50;

function decode(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** Quotes after `=` keep a cell as text, and the parser leaves those that follow a space. */
const cleanCell = (cell: string): string =>
  withoutTextMark(cleanLine(cell.replace(/^(?:=| +)"(.*)" *$/, '$1')));

const parse = (text: string, delimiter: string, preview = 0): Papa.ParseResult<string[]> =>
  Papa.parse<string[]>(text, { delimiter, newline: '\n', preview });

/** The separator and the line that give the most known headings. */
function findHeader(text: string, kind: ImportKind) {
  const columnOf = columnFinder(kind);
  const candidates = SEPARATORS.flatMap((separator) =>
    parse(text, separator, LINES_ABOVE_HEADER).data.map((cells, index) => {
      const headings = cells.map((cell) => cleanCell(cell.slice(0, 200)));
      const columns = headings.map(columnOf);
      return { separator, index, headings, columns, known: columns.filter(Boolean).length };
    }),
  );
  return candidates.filter(({ known }) => known >= 2).sort((one, other) => other.known - one.known)[0];
}

const refused = (...problems: SheetProblem[]): Table => ({ rows: [], problems, ignoredColumns: [] });

/** A CSV file as spreadsheets save it, as cleaned cells under known columns. */
export function readTable(bytes: Uint8Array, kind: ImportKind): Table {
  if (bytes.length > CSV_MAX_BYTES) return refused({ code: 'too_large' });
  const fileKind = fileKindOf(bytes);
  if (fileKind !== 'other') return refused({ code: fileKind === 'workbook' ? 'workbook' : 'not_text' });
  const text = decode(bytes).replace(/\r\n?/g, '\n');
  if (text.includes('\0')) return refused({ code: 'not_text' });
  if (text.trim() === '') return refused({ code: 'no_rows' });

  const header = findHeader(text, kind);
  if (!header) return refused({ code: 'no_header' });
  const { headings, columns } = header;
  const headerProblems = [
    ...REQUIRED_COLUMNS[kind]
      .filter((column) => !columns.includes(column))
      .map((column): SheetProblem => ({ code: 'missing_column', column })),
    ...columns.flatMap((column, place): SheetProblem[] => {
      const value = headings[place] ?? '';
      const isRepeated = column && columns.indexOf(column) < place;
      const code = isRepeated ? 'duplicate_column' : headingProblem(value, column, { kind, columns });
      return code ? [{ code, column, value }] : [];
    }),
  ];
  if (headerProblems.length > 0) return refused(...headerProblems);

  const { data, errors } = parse(text, header.separator);
  const broken = new Set(errors.map(({ row }) => row));
  const table: Table = {
    rows: [],
    problems: [],
    ignoredColumns: headings.filter((heading, place) => heading && !columns[place]),
  };
  for (const [index, raw] of data.entries()) {
    if (index <= header.index || raw.every((cell) => cell.trim() === '')) continue;
    if (table.rows.length + table.problems.length === CSV_MAX_ROWS) return refused({ code: 'too_many_rows' });
    const cells = raw.map(cleanCell);
    const line = index + 1;
    const extra = cells.slice(headings.length).find(Boolean);
    if (broken.has(index)) table.problems.push({ code: 'broken_quotes', line });
    else if (extra) table.problems.push({ code: 'extra_cells', line, value: extra });
    else if (headings.some((heading, place) => heading !== (cells[place] ?? ''))) {
      const known = columns.flatMap((column, place) => (column ? [[column, cells[place] ?? '']] : []));
      table.rows.push({ line, cells: Object.fromEntries(known) });
    }
  }
  return table.rows.length + table.problems.length > 0 ? table : refused({ code: 'no_rows' });
}
