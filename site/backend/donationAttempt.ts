import type { DonationOrder } from '@arbolitos/domain/donations/api.ts';
import { randomUuid } from '@arbolitos/domain/randomUuid.ts';
import { tabValue } from '../app/tabStorage.ts';

/** This tab's last try at donating. It outlives a reload, and the trip to Stripe or PayPal. */
export interface Attempt {
  order: string;
  idempotencyKey: string;
  /** Known once the server has answered. */
  receiptToken?: string;
  replaces?: string;
}

export const { read: lastAttempt, write: keepAttempt } = tabValue<Attempt>('arbolitos:donation-attempt');

/** The same attempt for the same order, unless its key is `spent`; otherwise one that replaces it. */
export function attemptFor({ language, shownPrice, ...gift }: DonationOrder, spent?: string): Attempt {
  // A checkout is made in one language. A gift code has none, so switching must not make it pay again.
  // Nor must another price, which is why it is left out: the server says when a price needs a new key.
  const order = JSON.stringify([gift, gift.method === 'gift' || language]);
  const last = lastAttempt();
  if (last?.order === order && last.idempotencyKey !== spent) return last;
  const attempt = { order, idempotencyKey: randomUuid(), replaces: last?.receiptToken ?? last?.replaces };
  keepAttempt(attempt);
  return attempt;
}

/** The next order replaces this attempt, which another tab or device may have made. */
export function continueFrom(receiptToken: string): void {
  const last = lastAttempt();
  if (last?.receiptToken === receiptToken || last?.replaces === receiptToken) return;
  keepAttempt({ order: '', idempotencyKey: '', receiptToken });
}
