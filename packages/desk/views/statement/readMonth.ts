import {
  EXPORT_PAGE_SIZE,
  readPages,
  unlessAborted,
  type ExportWatch,
} from '../../kit/DeskList/exportFile.ts';
import type { BooksDesk } from '../../port/books.ts';
import type { Movement } from '../../port/ledger.ts';
import type { Statement } from '../../port/statement.ts';
import { addUp } from './addUp.ts';
import { daysOf } from './months.ts';

export interface DrawnStatement {
  statement: Statement;
  /** The instant at which it was read. */
  drawnAt: string;
}

/** All that a month's files hold. The statement's totals are those of the lines, which come oldest first. */
export interface WholeMonth extends DrawnStatement {
  lines: Movement[];
}

const READINGS = 3;

export async function drawStatement(books: BooksDesk, month: string): Promise<DrawnStatement> {
  return { statement: await books.statement(month), drawnAt: new Date(Date.now()).toISOString() };
}

/**
 * Null if it was cancelled. The ledger can change between two pages, so a month whose lines do not add up to
 * its statement is read again. If it never holds still, the lines of the last reading are believed.
 */
export async function readMonth(
  books: BooksDesk,
  month: string,
  watch: ExportWatch,
): Promise<WholeMonth | null> {
  const query = { filter: daysOf(month), size: EXPORT_PAGE_SIZE };
  for (let reading = 1; ; reading++) {
    const drawn = await unlessAborted(drawStatement(books, month), watch.signal);
    if (!drawn) return null;
    const lines: Movement[] = [];
    const read = (after?: string): ReturnType<BooksDesk['movements']> =>
      books.movements({ ...query, after, withTotal: !after });
    if (!(await readPages(read, (page) => lines.push(...page), watch))) return null;

    const statement = addUp(drawn.statement, lines.reverse());
    const agrees = (['count', 'gross', 'fee'] as const).every(
      (figure) => statement.total[figure] === drawn.statement.total[figure],
    );
    if (agrees || reading === READINGS) return { ...drawn, statement, lines };
  }
}
