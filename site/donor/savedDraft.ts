import type { Receipt } from '@arbolitos/domain/donations/api.ts';
import type { Prefill } from '@arbolitos/domain/donations/prefill.ts';
import type { Prices } from '@arbolitos/domain/prices.ts';
import { tabValue, type TabValue } from '../app/tabStorage.ts';

export interface SavedDraft {
  /** Checked by `prefillOfStored` before use. */
  draft: unknown;
  /** The link's query that it already holds, so that a reload does not undo later changes. */
  query: string;
  /** The donation that it last started. */
  receiptToken?: string;
  /** The unpaid donation that it was refilled from. */
  retried?: string;
}

/** Where a form keeps its draft, and how it is filled in again. */
export interface DraftKeeping {
  saved: TabValue<SavedDraft>;
  ofStored: (stored: unknown, prices: Prices) => Prefill;
  ofReceipt: (receipt: Receipt) => Prefill;
}

export const savedDonation = tabValue<SavedDraft>('arbolitos:donation-draft');
export const savedPresent = tabValue<SavedDraft>('arbolitos:present-draft');

/** The receipt token of the attempt that the draft continues. */
export function attemptOfDraft(savedDraft: TabValue<SavedDraft>): string | undefined {
  const saved = savedDraft.read();
  return saved?.receiptToken ?? saved?.retried;
}

/** Once its donation is paid or has a voucher, the next gift starts from an empty form. */
export function forgetDraftOf(receiptToken: string): void {
  for (const saved of [savedDonation, savedPresent])
    if (attemptOfDraft(saved) === receiptToken) saved.write(null);
}
