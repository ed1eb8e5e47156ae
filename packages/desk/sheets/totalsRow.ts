import type { SheetRow } from '../port/imports.ts';
import { amount, treeCount } from './readCells.ts';
import { readDay } from './readDay.ts';
import type { TableRow } from './readTable.ts';
import type { RowReader } from './RowReader.ts';

const LABEL = /^(?:(?:grand? |sub-?)?total(?:es|s)?|sumas?|sum)\b/i;

/**
 * The cell that shows a row to be a sum of others: a label such as "Total", or else a lone figure that equals
 * the sum of the rows `above`. A row with a date is a gift, even from a company called Total.
 */
export function totalsMark({ cells }: TableRow, row: RowReader, above: SheetRow[]): string | undefined {
  const { plantedOn = '', donatedOn = '', visitedOn = '', email = '' } = row.cells;
  if (
    email.includes('@') ||
    [plantedOn, donatedOn, visitedOn].some((cell) => cell && 'value' in readDay(cell))
  )
    return undefined;
  const filled = cells.filter(Boolean);
  if (LABEL.test(filled[0] ?? '')) return filled[0];
  if (!filled.every((cell) => 'value' in amount(cell))) return undefined;

  const [column, reader] = row.has('amount')
    ? (['amount', amount] as const)
    : (['count', treeCount] as const);
  const figure = reader(row.cells[column] ?? '');
  const isSum =
    'value' in figure && figure.value === above.reduce((sum, gift) => sum + (gift[column] ?? 0), 0);
  return isSum ? row.cells[column] : undefined;
}
