import { CSV_MAX_ROWS } from '@arbolitos/domain/desk/limits.ts';
import { readCondition } from '@arbolitos/domain/life/readCondition.ts';
import { readPosition } from '@arbolitos/domain/life/readPosition.ts';
import type {
  ColumnMeaning,
  FileLayout,
  ImportKind,
  SheetColumn,
  SheetProblem,
  SheetProblemCode,
} from '../port/imports.ts';
import type { Reading } from './grid.ts';
import { columnsFinder } from './headings.ts';
import { cleanCell, openFile, SHEETS_TRIED } from './openFile.ts';

export interface TableRow {
  line: number;
  cells: string[];
}

/** A file's headings and the cleaned cells under them. */
export interface Table extends Pick<FileLayout, 'worksheets'> {
  headings: string[];
  rows: TableRow[];
  /** Of single lines, or else the one for which the file has no headings. */
  problems: SheetProblem[];
}

const HEADING_MAX_LENGTH = 200;
const SAMPLES = 3;
/** A number, a date or an e-mail address, which no heading is. */
const DATUM = /^[$\d][\d\s.,/:$-]*$|@/;

interface Header {
  reading: Reading;
  index: number;
  headings: string[];
}

/** The line with the most known headings. Failing that, the first that is wider than a title, if it is all words. */
function findHeader(readings: Reading[], kind: ImportKind): Header | undefined {
  const columnsOf = columnsFinder(kind);
  const candidates = readings.flatMap((reading) =>
    reading.start.map((cells, index) => {
      const headings = cells.map((cell) => cleanCell(cell.slice(0, HEADING_MAX_LENGTH)));
      const [known, filled] = [columnsOf(headings).filter(Boolean).length, headings.filter(Boolean).length];
      return { reading, index, headings, known, filled };
    }),
  );
  const [best] = candidates.filter(({ known }) => known >= 2).sort((one, other) => other.known - one.known);
  if (best) return best;
  const widest = Math.max(...candidates.map(({ filled }) => filled));
  const [first] = candidates
    .filter(({ filled }) => filled >= 2 && filled > widest / 2)
    .sort((one, other) => one.index - other.index || other.filled - one.filled);
  return first?.headings.some((heading) => DATUM.test(heading)) ? undefined : first;
}

const isBlank = (cells: string[]): boolean => cells.every((cell) => cell.trim() === '');

async function readOneTable(bytes: Uint8Array, kind: ImportKind, worksheet?: string): Promise<Table> {
  const file = await openFile(bytes, worksheet);
  const { worksheets } = file;
  const refused = (code: SheetProblemCode): Table => ({
    headings: [],
    rows: [],
    problems: [{ code }],
    worksheets,
  });
  if ('problem' in file) return refused(file.problem);
  const header = findHeader(file.readings, kind);
  if (!header) return refused(file.readings[0]?.start.every(isBlank) ? 'no_rows' : 'no_header');

  const { headings } = header;
  const { lines, broken } = header.reading.whole();
  const table: Table = { headings, rows: [], problems: [], worksheets };
  for (const [index, raw] of lines.entries()) {
    if (index <= header.index || isBlank(raw)) continue;
    if (table.rows.length + table.problems.length === CSV_MAX_ROWS) return refused('too_many_rows');
    const cells = raw.map(cleanCell);
    const line = index + 1;
    const extra = cells.slice(headings.length).find(Boolean);
    if (broken?.has(index)) table.problems.push({ code: 'broken_quotes', line });
    else if (extra) table.problems.push({ code: 'extra_cells', line, value: extra });
    else if (headings.some((heading, place) => heading !== (cells[place] ?? '')))
      table.rows.push({ line, cells });
  }
  return table.rows.length + table.problems.length > 0 ? table : refused('no_rows');
}

/** A CSV file or a workbook, as spreadsheets save them. Unless a sheet is named, a cover sheet is passed over. */
export async function readTable(bytes: Uint8Array, kind: ImportKind, worksheet?: string): Promise<Table> {
  const isKnown = ({ headings }: Table): boolean => columnsFinder(kind)(headings).filter(Boolean).length >= 2;
  const first = await readOneTable(bytes, kind, worksheet);
  const { names = [], chosen } = first.worksheets ?? {};
  if (chosen === worksheet || isKnown(first) || first.problems[0]?.code === 'too_many_rows') return first;
  for (const name of names.slice(1, SHEETS_TRIED)) {
    const table = await readOneTable(bytes, kind, name);
    if (isKnown(table)) return table;
  }
  return first;
}

function proposed(
  column: SheetColumn | undefined,
  samples: string[],
  known: (SheetColumn | undefined)[],
): ColumnMeaning | null {
  // Leaving out a column that holds nothing loses nothing.
  if (samples.length === 0) return column ?? 'leftOut';
  // "Estado" may be that of a payment or of a tree, which its words tell.
  const mayBeCondition = (!column || column === 'status') && !known.includes('condition');
  if (mayBeCondition && samples.every((sample) => 'value' in readCondition(sample))) return 'condition';
  // The public sees a place as it is written, so coordinates under "Ubicación" are asked about.
  if (column === 'place' && samples.every((sample) => 'value' in readPosition(sample))) return null;
  return column ?? null;
}

export function layoutOf({ headings, rows, problems, worksheets }: Table, kind: ImportKind): FileLayout {
  if (rows.length === 0) return { columns: [], problems, worksheets };
  const known = columnsFinder(kind)(headings);
  const columns = known.map((column, place) => {
    const values = rows.map(({ cells }) => cells[place] ?? '');
    const samples = [...new Set(values)].filter(Boolean).slice(0, SAMPLES);
    const meaning = proposed(column, samples, known);
    return { heading: headings[place] ?? '', samples, hasBlanks: values.includes(''), meaning };
  });
  return { columns, problems: [], worksheets };
}
