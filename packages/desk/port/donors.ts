import * as shared from '@arbolitos/domain/donations/shapes.ts';
import { taxDetails } from '@arbolitos/domain/tax/shapes.ts';
import * as z from 'zod/mini';
import { monthlyState } from './donations.ts';
import type { List } from './list.ts';

const contact = { email: shared.textOrNull, phone: shared.textOrNull, language: shared.language };

/** One e-mail address. Gifts without one are told apart by their name, and a gift with neither stands alone. */
export const donorSchema = z.object({
  ...contact,
  /** The ID of one of their donations. Any other leads to the same donor. */
  id: z.string(),
  knownBy: z.enum(['email', 'name', 'gift']),
  /** The latest first. */
  names: z.array(z.string()),
  /** Payments, so the last may be a renewal. Null if none stands. */
  firstGiftAt: shared.textOrNull,
  lastGiftAt: shared.textOrNull,
  /** A monthly gift is one. */
  giftCount: z.number(),
  /** The income of their gifts in the ledger. The next two are no part of it. */
  given: z.number(),
  otherIncome: z.number(),
  paidWithCodes: z.number(),
  treeCount: z.number(),
  /** Of several monthly gifts, a failing one comes first, and then a running one. */
  monthlyState: z.nullable(monthlyState),
});
export type Donor = z.infer<typeof donorSchema>;

export const monthlyGiftSchema = z.object({
  ...contact,
  /** The donation's. */
  id: z.string(),
  confirmationId: z.string(),
  name: shared.textOrNull,
  method: shared.donationJson.shape.method,
  amount: z.number(),
  state: monthlyState,
  /** What its provider calls it. One that is `active` and `failing` has not paid for too long. */
  subscription: shared.subscriptionStatus,
  firstPaidAt: z.string(),
  lastPaidAt: z.string(),
  paymentCount: z.number(),
  /** When we learned that it had begun to fail, or had ended. Null if that is not known. */
  stoppedAt: shared.textOrNull,
});
export type MonthlyGift = z.infer<typeof monthlyGiftSchema>;

export const donorProfileSchema = z.object({
  ...donorSchema.shape,
  treesPlanted: z.number(),
  /** `taxDetails` are those with which each renewal makes its request. */
  monthlyGifts: z.array(z.extend(monthlyGiftSchema, { taxDetails: z.nullable(taxDetails) })),
  /** The donation of their last payment that a tax receipt can be for. */
  lastInvoiceableId: shared.textOrNull,
});
export type DonorProfile = z.infer<typeof donorProfileSchema>;

export const donorMailSchema = z.object({
  id: z.string(),
  kind: z.string(),
  state: z.enum(['pending', 'sent', 'failed', 'bounced']),
  createdAt: z.string(),
  sentAt: shared.textOrNull,
  /** In the mail service's own words. */
  lastError: shared.textOrNull,
});
export type DonorMail = z.infer<typeof donorMailSchema>;

/** `lapsed` has the last monthly gift of each donor who has none going on. */
export const MONTHLY_LISTS = ['running', 'failing', 'lapsed'] as const;
export type MonthlyList = (typeof MONTHLY_LISTS)[number];

/** `amount` is for one month. A donor with two gifts is one donor. */
export const monthlyTotalSchema = z.object({ donors: z.number(), amount: z.number() });
export type MonthlyTotal = z.infer<typeof monthlyTotalSchema>;

/** A backend that has it also knows the filter `donorOf` of donations, trees and tax receipts. */
export interface DonorsDesk {
  /** Those who have paid for a gift, by the start of their newest. It searches as the list of donations does. */
  list: List<Donor>;
  get(donationId: string): Promise<DonorProfile>;
  /** `donorOf` is the ID of any of their donations. */
  mail: List<DonorMail, { donorOf: string }>;
  /** The latest to stop first, or else the latest to begin. */
  monthly: List<MonthlyGift, { list: MonthlyList }>;
  monthlyTotals(): Promise<Record<'running' | 'failing', MonthlyTotal>>;
  /** Apart from the others, since it reads every monthly gift that ever ended. */
  lapsedTotal(): Promise<MonthlyTotal>;
}
