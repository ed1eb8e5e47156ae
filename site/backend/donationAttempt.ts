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
