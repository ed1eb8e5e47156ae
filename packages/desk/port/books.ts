import type { Movement, MovementFilter } from './ledger.ts';
import type { List } from './list.ts';
import type { Statement } from './statement.ts';

export interface BooksDesk {
  /** Leaves out voided lines. Searches as the list of donations does, and for a provider's whole ID. */
  movements: List<Movement, MovementFilter>;
  /** `month` is `2026-08`. Refusal: `invalid`. */
  statement(month: string): Promise<Statement>;
}
