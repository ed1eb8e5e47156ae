import { paymentChannel, textOrNull } from '@arbolitos/domain/donations/shapes.ts';
import * as z from 'zod/mini';
import { namedForestSchema } from './forests.ts';
import { invoiceState } from './taxReceipts.ts';

/**
 * `repayment` is money that staff gave back themselves, and `refund_failed` a refund that came back.
 * `dispute_fee` is what Stripe charges for a dispute, won or lost: it has a fee, and its gross is 0.
 */
export const MOVEMENT_KINDS = [
  'payment',
  'refund',
  'lost_dispute',
  'repayment',
  'refund_failed',
  'dispute_fee',
] as const;
export type MovementKind = (typeof MOVEMENT_KINDS)[number];

/** Income that owes no trees. */
export const INCOME_KINDS = ['event', 'grant', 'other'] as const;
export type IncomeKind = (typeof INCOME_KINDS)[number];

/** What money was for: a single gift of trees, a monthly one, gift codes, or other income. */
export const PURPOSES = ['trees', 'monthly', 'codes', ...INCOME_KINDS] as const;
export type Purpose = (typeof PURPOSES)[number];

export const movementSchema = z.object({
  id: z.string(),
  kind: z.enum(MOVEMENT_KINDS),
  /** In Mexico City. */
  day: z.string(),
  isDayKnown: z.boolean(),
  /** Only `MXN` counts in a total. */
  currency: z.string(),
  /** Negative when money leaves. */
  gross: z.number(),
  /** Null until the provider states it. Negative when the provider gives a fee back. */
  fee: z.nullable(z.number()),
  /** `gross` less `fee`. */
  net: z.nullable(z.number()),
  providerId: textOrNull,
  /** Null for a line that is older than the ledger. */
  recordedAt: textOrNull,
  /** When its purpose, project or forest last changed. */
  reclassifiedAt: textOrNull,
  /** A voided line was a mistake, and counts for nothing. */
  voidedAt: textOrNull,
  channel: paymentChannel,
  /** Above 1 for a renewal. */
  paymentNumber: z.number(),
  donationId: z.string(),
  confirmationId: z.string(),
  donor: textOrNull,
  email: textOrNull,
  reference: textOrNull,
  purpose: z.enum(PURPOSES),
  /** What other income was for, in staff's words. */
  concept: textOrNull,
  projectSlug: textOrNull,
  forest: z.nullable(namedForestSchema),
  utmSource: textOrNull,
  utmMedium: textOrNull,
  utmCampaign: textOrNull,
  referringSite: textOrNull,
  /** That of its payment. Null when none was asked for or recorded. */
  taxReceipt: z.nullable(invoiceState),
});
export type Movement = z.infer<typeof movementSchema>;

export interface MovementFilter {
  kind?: MovementKind;
  channel?: Movement['channel'];
  /** Only the lines whose fee, or whose day, is not known, or those that are not in pesos. */
  lacks?: 'fee' | 'day' | 'pesos';
  /** Days in Mexico City, both included. */
  from?: string;
  to?: string;
}
