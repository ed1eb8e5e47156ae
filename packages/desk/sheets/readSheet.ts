import { TREES_AT_ONCE } from '@arbolitos/domain/desk/limits.ts';
import { heightUnitOf } from '@arbolitos/domain/life/readHeight.ts';
import { FIRST_PRICES } from '@arbolitos/domain/prices.ts';
import type { ImportChoices, ImportKind, SheetProblem, SheetRow, SkippedLine } from '../port/imports.ts';
import { checkColumns, vagueColumns } from './checkColumns.ts';
import { columnsFinder, releasedFinder } from './headings.ts';
import { dayUpTo, isPaid, projectAmong, type KnownProject } from './readCells.ts';
import { readWrittenDay } from './readDay.ts';
import { readLife, type LifeRules } from './readLife.ts';
import { readHistory, readPlanting, readVisited, type RowRules } from './readRow.ts';
import type { Table, TableRow } from './readTable.ts';
import { RowReader } from './RowReader.ts';
import { totalsMark } from './totalsRow.ts';

export interface Sheet {
  /** Those with no problem. */
  rows: SheetRow[];
  problems: SheetProblem[];
  /** Of `rows`. They count only if the database finds them too. */
  suspected: SheetProblem[];
  ignoredColumns: string[];
  skipped: SkippedLine[];
  countedByAmount: number;
}

export interface SheetContext extends ImportChoices {
  projects: readonly KnownProject[];
  today: string;
}

const ROW_READERS = { planting: readPlanting, history: readHistory, visits: readVisited };

const refused = (problems: SheetProblem[]): Sheet => ({
  rows: [],
  problems,
  suspected: [],
  ignoredColumns: [],
  skipped: [],
  countedByAmount: 0,
});

/** Problems of the whole file come first. */
export function byLine(problems: readonly SheetProblem[]): SheetProblem[] {
  return [...problems].sort((one, other) => (one.line ?? 0) - (other.line ?? 0));
}

/** Adds to a row of the history how release 0.1.0 read it, so that reading it better does not import it again. */
function releasedReader(
  { headings }: Table,
  rules: RowRules,
  today: string,
): (row: SheetRow, source: TableRow) => SheetRow {
  const columns = headings.map(releasedFinder('history'));
  const rulesThen: RowRules = { ...rules, day: dayUpTo(today, readWrittenDay), uncounted: 'one' };
  return (row, source) => {
    if (!columns.includes('plantedOn')) return row;
    const reader = new RowReader(source, columns);
    const asReleased = readHistory(reader, rulesThen);
    const differs = JSON.stringify(asReleased) !== JSON.stringify({ ...row, countAtFirstPrice: undefined });
    return differs && reader.problems.length === 0 ? { ...row, asReleased } : row;
  };
}

/** All that can be known of a file without the database. */
export function readSheet(table: Table, kind: ImportKind, context: SheetContext): Sheet {
  const { headings } = table;
  if (headings.length === 0) return refused(table.problems);
  const { projects, today, columns, uncounted = 'bought', treePrice = FIRST_PRICES.tree } = context;
  const meanings = columns
    ? headings.map((_, place) => columns[place] ?? null)
    : columnsFinder(kind)(headings).map((column) => column ?? 'leftOut');
  const ofColumns = [
    ...checkColumns(kind, headings, meanings),
    ...(columns ? [] : vagueColumns(kind, headings, meanings)),
  ];
  if (ofColumns.length > 0) return refused(ofColumns);

  const rules: RowRules = { project: projectAmong(projects), day: dayUpTo(today), uncounted, treePrice };
  const heightUnit = heightUnitOf(headings[meanings.indexOf('height')] ?? '');
  const lifeRules: LifeRules = { day: rules.day, heightUnit, projects };
  const withReleased = releasedReader(table, rules, today);
  const sheet = refused([...table.problems]);
  sheet.ignoredColumns = headings.filter((heading, place) => heading && meanings[place] === 'leftOut');
  for (const source of table.rows) {
    const { line } = source;
    const reader = new RowReader(source, meanings);
    // Only the last row is added up against the others.
    const total = totalsMark(source, reader, source === table.rows.at(-1) ? sheet.rows : []);
    if (total) {
      sheet.skipped.push({ line, reason: 'totals', value: total });
    } else if (reader.read('status', isPaid) === false) {
      sheet.skipped.push({ line, reason: 'not_paid', value: reader.cells.status ?? '' });
    } else {
      const row = ROW_READERS[kind](reader, rules);
      const life = readLife(reader, lifeRules, kind, row);
      sheet.problems.push(...reader.problems);
      if (reader.problems.length > 0) continue;
      sheet.rows.push({ ...(kind === 'history' ? withReleased(row, source) : row), ...life });
      sheet.suspected.push(...reader.suspected);
      if (row.countAtFirstPrice !== undefined) sheet.countedByAmount++;
    }
  }
  const trees = sheet.rows.reduce((sum, { count = 1 }) => sum + count, 0);
  return trees > TREES_AT_ONCE
    ? refused([{ code: 'too_many_trees' }])
    : { ...sheet, problems: byLine(sheet.problems) };
}
