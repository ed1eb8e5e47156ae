import type { ColumnMeaning, SheetColumn, SheetProblem, SheetProblemCode } from '../port/imports.ts';
import type { CellReader } from './readCells.ts';
import type { TableRow } from './readTable.ts';

/** What people and programs write in a cell that has no value. */
const NO_VALUE = /^(?:[-–—]|#?N\/?[AD]|n\/[ad]|NULL|null)?$/;

/** Reads one row's cells, and collects all that is wrong with them. */
export class RowReader {
  readonly problems: SheetProblem[] = [];
  /** Problems that only the database can confirm, since a row that it knows keeps the trees that it has. */
  readonly suspected: SheetProblem[] = [];
  readonly line: number;
  /** By the columns that the file has. Two cells of one column, as two surnames are, are joined. */
  readonly cells: Partial<Record<SheetColumn, string>> = {};

  constructor({ line, cells }: TableRow, meanings: readonly (ColumnMeaning | null | undefined)[]) {
    this.line = line;
    for (const [place, column] of meanings.entries()) {
      if (!column || column === 'leftOut') continue;
      const cell = cells[place] ?? '';
      if (!this.has(column)) this.cells[column] = cell;
      else if (!NO_VALUE.test(cell)) this.cells[column] += ` ${cell}`;
    }
  }

  has(column: SheetColumn): boolean {
    return !NO_VALUE.test(this.cells[column] ?? '');
  }

  report(code: SheetProblemCode, column: SheetColumn): void {
    this.problems.push(this.problemIn(column, code));
  }

  suspect(code: SheetProblemCode, column: SheetColumn): void {
    this.suspected.push(this.problemIn(column, code));
  }

  private problemIn(column: SheetColumn, code: SheetProblemCode): SheetProblem {
    return { code, line: this.line, column, value: this.cells[column] ?? '' };
  }

  require(column: SheetColumn): void {
    if (!this.has(column)) this.report('required', column);
  }

  read<Value>(column: SheetColumn, reader: CellReader<Value>): Value | null {
    if (!this.has(column)) return null;
    const result = reader(this.cells[column] ?? '');
    if ('value' in result) return result.value;
    this.report(result.problem, column);
    return null;
  }
}
