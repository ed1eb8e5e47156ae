import { textOrNull } from '@arbolitos/domain/donations/shapes.ts';
import * as z from 'zod/mini';
import { movementSchema } from './ledger.ts';
import type { List } from './list.ts';

/** Stripe lists no lines for a `manual` payout. Those of an `unread` one are still to come. */
export const PAYOUT_MATCHES = ['differs', 'matches', 'manual', 'unread'] as const;

/** With the first two the line has a movement. A dispute's may have that of its fee, and the others have none. */
const MISMATCH_CAUSES = [
  'other_amount',
  'other_fee',
  'not_linked_yet',
  'outside_charge',
  'outside_refund',
  'stripe_fee',
  'dispute_held',
  'dispute_returned',
  'manual_payout',
  'failed_payout',
  'other',
] as const;

export const payoutSchema = z.object({
  /** Stripe's. */
  id: z.string(),
  /** Negative when Stripe took money from the bank account. */
  amount: z.number(),
  currency: z.string(),
  status: z.enum(['pending', 'in_transit', 'paid', 'failed', 'canceled']),
  /** The day on which Stripe expects it at the bank. */
  arrivesOn: z.string(),
  bankReference: textOrNull,
  /** What the bank statement calls it. */
  descriptor: textOrNull,
  /** Why it failed, in Stripe's words. */
  failure: textOrNull,
  match: z.enum(PAYOUT_MATCHES),
  /** Null until all of them are read. `gross` less `fee` should be `amount`. */
  lines: z.nullable(
    z.object({
      count: z.number(),
      gross: z.number(),
      fee: z.number(),
      unmatched: z.number(),
      unmatchedNet: z.number(),
    }),
  ),
});
export type Payout = z.infer<typeof payoutSchema>;

/** As Stripe states it, in its payout's currency. */
export const payoutLineSchema = z.object({
  /** That of Stripe's balance transaction. */
  id: z.string(),
  day: z.string(),
  /** Stripe's ID of the charge, refund, dispute or payout. */
  sourceId: textOrNull,
  /** Only of Stripe's own fees. */
  description: textOrNull,
  gross: z.number(),
  fee: z.number(),
  movement: z.nullable(movementSchema),
  /** What the ledger has for it. That of a lost dispute is its movement and the dispute's fee. */
  booked: z.nullable(z.object({ gross: z.number(), fee: z.nullable(z.number()) })),
  /** Null when it matches its movement. */
  cause: z.nullable(z.enum(MISMATCH_CAUSES)),
});
export type PayoutLine = z.infer<typeof payoutLineSchema>;

/** `isOld` after 14 days. */
export const unpaidMovementSchema = z.extend(movementSchema, { isOld: z.boolean() });
export type UnpaidMovement = z.infer<typeof unpaidMovementSchema>;

export const payoutOverviewSchema = z.object({
  /** When Stripe was last asked for its payouts. Null until all of them have been read once. */
  readAt: textOrNull,
  /** That was several turns ago. */
  isOverdue: z.boolean(),
  /** How many payouts still lack their lines. */
  unreadPayouts: z.number(),
  hasManualPayouts: z.boolean(),
  /** Of the movements that are in no payout. `net` is in pesos, less the fees that are known. */
  unpaid: z.object({ count: z.number(), old: z.number(), unknownFees: z.number(), net: z.number() }),
});
export type PayoutOverview = z.infer<typeof payoutOverviewSchema>;

export interface PayoutFilter {
  match?: Payout['match'];
  /** Days of arrival, both included. */
  from?: string;
  to?: string;
}

export interface PayoutsDesk {
  /** Searches for an amount as a bank statement shows it, a bank's reference, or Stripe's ID. */
  list: List<Payout, PayoutFilter>;
  /** Refusal: `not_found`. */
  get(id: string): Promise<Payout>;
  /** Those that do not match come first, and then the oldest. It has no search. */
  lines: List<PayoutLine, { payoutId: string; isMatched?: boolean }>;
  /** Stripe's movements that are in no payout, the oldest first. It has no search. */
  unpaid: List<UnpaidMovement>;
  overview(): Promise<PayoutOverview>;
}
