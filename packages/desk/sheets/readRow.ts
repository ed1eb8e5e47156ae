import { LINE_MAX_LENGTH } from '@arbolitos/domain/desk/limits.ts';
import { PUBLIC_NAME_MAX_LENGTH, TREE_NAME_MAX_LENGTH } from '@arbolitos/domain/donations/fields.ts';
import { FIRST_PRICES } from '@arbolitos/domain/prices.ts';
import type { ImportChoices, SheetRow } from '../port/imports.ts';
import * as cells from './readCells.ts';
import type { RowReader } from './RowReader.ts';

export interface RowRules extends Required<Pick<ImportChoices, 'uncounted' | 'treePrice'>> {
  project: cells.CellReader<string>;
  day: cells.CellReader<string>;
}

const line = cells.textUpTo(LINE_MAX_LENGTH);

function readTree(row: RowReader, { project, day }: RowRules, id: cells.CellReader<string>): SheetRow {
  if (row.has('species') || row.has('place')) row.require('plantedOn');
  return {
    line: row.line,
    id: row.read('id', id),
    projectSlug: row.read('project', project),
    plantedOn: row.read('plantedOn', day),
    species: row.read('species', line),
    place: row.read('place', line),
  };
}

function typedIdOf(row: RowReader, id: string | null): Pick<SheetRow, 'typedId'> {
  const typedId = row.cells.id;
  return typedId !== id && !/arb/i.test(typedId ?? '') ? { typedId } : {};
}

/** The tree that a row of a sheet of visits is about. */
export function readVisited(row: RowReader): SheetRow {
  row.require('id');
  const id = row.read('id', cells.treeOrOldId);
  return { line: row.line, id, projectSlug: null, plantedOn: null, species: null, ...typedIdOf(row, id) };
}

export function readPlanting(row: RowReader, rules: RowRules): SheetRow {
  row.require('id');
  if (row.has('plantedOn')) row.require('species');
  const { place, ...tree } = readTree(row, rules, cells.treeOrOldId);
  return {
    ...tree,
    ...('place' in row.cells && { place }),
    ...typedIdOf(row, tree.id),
  };
}

const isCountedByAmount = (row: RowReader, amount: number, { uncounted }: RowRules): boolean =>
  uncounted === 'bought' && amount > 0 && !row.has('count') && !row.has('id');

function readCount(
  row: RowReader,
  amount: number,
  rules: RowRules,
): { count: number; countAtFirstPrice?: number } {
  if (!isCountedByAmount(row, amount, rules)) return { count: row.read('count', cells.treeCount) ?? 1 };
  const count = Math.floor(amount / rules.treePrice);
  if (count === 0) row.suspect('buys_no_tree', 'amount');
  return { count, countAtFirstPrice: Math.floor(amount / FIRST_PRICES.tree) };
}

function readDonorName(row: RowReader): string | null {
  const name = [row.read('donorName', line), row.read('lastName', line)].filter(Boolean).join(' ');
  if ('problem' in line(name)) row.report('too_long', 'lastName');
  return name || null;
}

export function readHistory(row: RowReader, rules: RowRules): SheetRow {
  const tree = readTree(row, rules, cells.oldId);
  const isInPesos = !row.has('currency') || row.read('currency', cells.currency);
  const amount = (isInPesos ? row.read('amount', cells.amount) : null) ?? 0;
  const counts = readCount(row, amount, rules);
  if (tree.id && counts.count > 1) row.report('id_with_count', 'count');
  if (!row.has('plantedOn')) row.require('donatedOn');
  return {
    ...tree,
    ...counts,
    treeName: row.read('treeName', cells.textUpTo(TREE_NAME_MAX_LENGTH)),
    donorName: readDonorName(row),
    email: row.read('email', cells.email),
    donatedOn: row.read('donatedOn', rules.day) ?? tree.plantedOn ?? undefined,
    amount,
    publicName: row.read('publicName', cells.textUpTo(PUBLIC_NAME_MAX_LENGTH)),
    donorType: row.read('donorType', cells.donorType) ?? 'person',
  };
}
