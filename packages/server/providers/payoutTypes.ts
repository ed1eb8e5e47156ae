/** What the books need from a provider that sends its money to the bank in payouts. Only Stripe does. */

export const PAYOUT_STATUSES = ['pending', 'in_transit', 'paid', 'failed', 'canceled'] as const;

export type ProviderPayout = {
  id: string;
  amount: number;
  /** Upper case. */
  currency: string;
  status: (typeof PAYOUT_STATUSES)[number];
  createdAt: string;
  arrivesOn: string;
  bankReference: string | null;
  descriptor: string | null;
  failure: string | null;
  /** Whether the provider can say what is in it: `never` for a manual payout, and `awaited` if not yet. */
  lines: 'never' | 'awaited' | 'listed';
};

export type ProviderPayoutLine = {
  /** As in `balanceTransactionId` of a payment or a reversal. */
  id: string;
  /** Stripe's reporting category, such as `charge` or `fee`. */
  category: string;
  sourceId: string | null;
  description: string | null;
  at: string;
  gross: number;
  fee: number;
};

export interface ProviderPage<Item> {
  items: Item[];
  /** The `after` of the next page. Absent from the last. */
  next?: string;
}

export interface PayoutReader {
  get(id: string): Promise<ProviderPayout>;
  /** Newest first. With a null `since`, all that there have been. */
  list(page: { since: string | null; after: string | null }): Promise<ProviderPage<ProviderPayout>>;
  /** Their `gross` less their `fee` adds up to the payout. */
  lines(page: { payoutId: string; after: string | null }): Promise<ProviderPage<ProviderPayoutLine>>;
}
