import { LINE_MAX_LENGTH, TREES_AT_ONCE } from '@arbolitos/domain/desk/limits.ts';
import { PUBLIC_NAME_MAX_LENGTH, TREE_NAME_MAX_LENGTH } from '@arbolitos/domain/donations/fields.ts';
import type { ImportKind, SheetColumn, SheetProblem, SheetProblemCode, SheetRow } from '../port/imports.ts';
import * as cells from './readCells.ts';
import { readTable, type TableRow } from './readTable.ts';

export interface Sheet {
  /** Those with no problem. */
  rows: SheetRow[];
  problems: SheetProblem[];
  ignoredColumns: string[];
}

export interface SheetContext {
  projects: readonly cells.KnownProject[];
  today: string;
}

interface Readers {
  project: cells.CellReader<string>;
  day: cells.CellReader<string>;
}

/** What people and programs write in a cell that has no value. */
const NO_VALUE = /^(?:[-–—]|#?N\/?[AD]|n\/[ad]|NULL|null)?$/;
const line = cells.textUpTo(LINE_MAX_LENGTH);

/** Reads one row's cells, and collects all that is wrong with them. */
class RowReader {
  readonly problems: SheetProblem[] = [];
  readonly row: TableRow;

  constructor(row: TableRow) {
    this.row = row;
  }

  has(column: SheetColumn): boolean {
    return !NO_VALUE.test(this.row.cells[column] ?? '');
  }

  report(code: SheetProblemCode, column: SheetColumn): void {
    this.problems.push({ code, line: this.row.line, column, value: this.row.cells[column] ?? '' });
  }

  require(column: SheetColumn): void {
    if (!this.has(column)) this.report('required', column);
  }

  read<Value>(column: SheetColumn, reader: cells.CellReader<Value>): Value | null {
    if (!this.has(column)) return null;
    const result = reader(this.row.cells[column] ?? '');
    if ('value' in result) return result.value;
    this.report(result.problem, column);
    return null;
  }
}

function readTree(row: RowReader, { project, day }: Readers, id: cells.CellReader<string>): SheetRow {
  if (row.has('species') || row.has('place')) row.require('plantedOn');
  return {
    line: row.row.line,
    id: row.read('id', id),
    projectSlug: row.read('project', project),
    plantedOn: row.read('plantedOn', day),
    species: row.read('species', line),
    place: row.read('place', line),
  };
}

function readPlanting(row: RowReader, readers: Readers): SheetRow {
  row.require('id');
  if (row.has('plantedOn')) row.require('species');
  const { place, ...tree } = readTree(row, readers, cells.treeOrOldId);
  return 'place' in row.row.cells ? { ...tree, place } : tree;
}

function readHistory(row: RowReader, readers: Readers): SheetRow {
  const tree = readTree(row, readers, cells.oldId);
  const count = row.read('count', cells.treeCount) ?? 1;
  if (tree.id && count > 1) row.report('id_with_count', 'count');
  if (!row.has('plantedOn')) row.require('donatedOn');
  return {
    ...tree,
    count,
    treeName: row.read('treeName', cells.textUpTo(TREE_NAME_MAX_LENGTH)),
    donorName: row.read('donorName', line),
    email: row.read('email', cells.email),
    donatedOn: row.read('donatedOn', readers.day) ?? tree.plantedOn ?? undefined,
    amount: row.read('amount', cells.amount) ?? 0,
    publicName: row.read('publicName', cells.textUpTo(PUBLIC_NAME_MAX_LENGTH)),
    donorType: row.read('donorType', cells.donorType) ?? 'person',
  };
}

/** Problems of the whole file come first. */
export function byLine(problems: readonly SheetProblem[]): SheetProblem[] {
  return [...problems].sort((one, other) => (one.line ?? 0) - (other.line ?? 0));
}

/** All that can be known of a file without the database. */
export function readSheet(bytes: Uint8Array, kind: ImportKind, { projects, today }: SheetContext): Sheet {
  const { rows: tableRows, problems, ignoredColumns } = readTable(bytes, kind);
  const readers = { project: cells.projectAmong(projects), day: cells.dayUpTo(today) };
  const rows: SheetRow[] = [];
  for (const tableRow of tableRows) {
    const reader = new RowReader(tableRow);
    const row = (kind === 'history' ? readHistory : readPlanting)(reader, readers);
    if (reader.problems.length === 0) rows.push(row);
    problems.push(...reader.problems);
  }
  if (rows.reduce((trees, { count = 1 }) => trees + count, 0) > TREES_AT_ONCE) {
    return { rows: [], problems: [{ code: 'too_many_trees' }], ignoredColumns };
  }
  return { rows, problems: byLine(problems), ignoredColumns };
}
