import type { DeskDonation, OfflinePayment } from './donations.ts';
import type { IncomeKind, Movement, MovementFilter } from './ledger.ts';
import type { List } from './list.ts';
import type { Statement } from './statement.ts';

/** What recorded money was for. With no kind it is a gift, and has no concept. */
export interface IncomeClass {
  incomeKind: IncomeKind | null;
  concept: string | null;
}

/** Money that owes no trees, such as an event's fee or a grant. Its payer gets no receipt. */
export interface OtherIncome extends OfflinePayment {
  key: string;
  incomeKind: IncomeKind;
  concept: string;
  amount: number;
  projectSlug?: string | null;
  forestId?: string | null;
}

export interface BooksDesk {
  /** It is stored as a recorded gift is, and so corrected, repaid and voided through `donations`. Refusal: `future_date`. */
  recordIncome(income: OtherIncome): Promise<DeskDonation>;
  /** Voids a recorded gift's trees, or gives them back. No money moves. Refusals: `not_correctable`, `too_large`. */
  classify(donationId: string, details: IncomeClass, seen?: IncomeClass): Promise<DeskDonation>;
  /** Leaves out voided lines. Searches as the list of donations does, and for a provider's whole ID. */
  movements: List<Movement, MovementFilter>;
  /** `month` is `2026-08`. Refusal: `invalid`. */
  statement(month: string): Promise<Statement>;
}
