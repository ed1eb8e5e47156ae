import type { Row } from '@arbolitos/domain/database.ts';
import type { DonationKind, DonorType, Pledge } from '@arbolitos/domain/donations/kinds.ts';
import * as shared from '@arbolitos/domain/donations/shapes.ts';
import type { Language } from '@arbolitos/domain/language.ts';
import type { TreePrices } from '@arbolitos/domain/prices.ts';
import * as z from 'zod/mini';
import { namedForestSchema } from './forests.ts';
import { INCOME_KINDS } from './ledger.ts';
import type { List } from './list.ts';

/** `unpaid`: a checkout that is open, failed or expired. `review`: money that was not asked for. */
export const DESK_DONATION_STATUSES = ['paid', 'waiting', 'review', 'refunded', 'unpaid'] as const;
export type DeskDonationStatus = (typeof DESK_DONATION_STATUSES)[number];

/** `failing`: its provider says that a charge failed, or it has not paid for 35 days. */
export const monthlyState = z.enum(['running', 'failing', 'ended']);
export type MonthlyState = z.infer<typeof monthlyState>;

export type AttentionReason = NonNullable<Row<'payments'>['attention']>;

const deskPaymentSchema = z.object({
  id: z.string(),
  number: z.number(),
  paidAt: z.string(),
  channel: shared.paymentChannel,
  /** To find it in the provider's dashboard. */
  providerPaymentId: z.string(),
  currency: z.string(),
  gross: z.number(),
  net: z.number(),
  treeCount: z.number(),
  // The table's own constraint checks which text it is.
  attention: z.nullable(z.custom<AttentionReason>((reason) => typeof reason === 'string')),
  giftCode: shared.addedLater(shared.textOrNull),
  /** Given back by hand, and the day. It is already out of `net`. */
  repaid: shared.addedLater(z.number()),
  repaidOn: shared.addedLater(shared.textOrNull),
  /** What the provider kept of it and of its refunds. Null until it has stated all of that. */
  fee: shared.addedLater(z.nullable(z.number())),
});
export type DeskPayment = z.infer<typeof deskPaymentSchema>;

/** What staff can correct. A donor may have no e-mail, and a company no last name. */
const donorDetailsSchema = z.object({
  email: z.nullable(z.string()),
  firstName: z.string(),
  lastName: z.string(),
  dedication: shared.donationDetails.shape.dedication,
});
export type DonorDetails = z.infer<typeof donorDetailsSchema>;

export const deskDonationSchema = z.object({
  ...shared.donationJson.shape,
  ...donorDetailsSchema.shape,
  id: z.string(),
  status: z.enum(DESK_DONATION_STATUSES),
  /** Null unless it is a monthly gift that has paid. Its `status` stays `paid` when it fails or ends. */
  monthlyState: shared.addedLater(z.nullable(monthlyState)),
  /** It came from the history. */
  isImported: z.boolean(),
  /** In all, net of refunds. It is 0 for a gift paid with a code, whose money came when the code was bought. */
  received: z.number(),
  /** Set when it is no gift but other income, which owes no trees. */
  incomeKind: shared.addedLater(z.nullable(z.enum(INCOME_KINDS))),
  concept: shared.addedLater(shared.textOrNull),
  phone: z.nullable(z.string()),
  language: shared.language,
  /** Staff see it even when it is hidden. */
  publicName: z.nullable(z.string()),
  isPublicNameHidden: z.boolean(),
  /** Staff's own note, such as a transfer's number. */
  reference: z.nullable(z.string()),
  donorType: shared.addedLater(z.nullable(shared.donorType)),
  treePrice: shared.addedLater(z.number()),
  treeNames: shared.addedLater(z.array(z.string())),
  /** Its forest, also while that is hidden from the public. */
  countsFor: shared.addedLater(z.nullable(namedForestSchema)),
  /** The parts of a `GiftSource` that it came with. */
  source: shared.addedLater(z.partialRecord(z.enum(['source', 'medium', 'campaign', 'site']), z.string())),
  /** The gift codes that it bought. */
  batchId: shared.addedLater(shared.textOrNull),
  /** What a short or excess transfer left in the donor's balance at Stripe. `isNew` until staff have seen to it. */
  unmatched: shared.addedLater(z.nullable(z.object({ amount: z.number(), isNew: z.boolean() }))),
  /** Newest first. */
  payments: z.array(deskPaymentSchema),
});
export type DeskDonation = z.infer<typeof deskDonationSchema>;

export interface DonationFilter {
  /** Without one, all but `unpaid`. */
  status?: DeskDonationStatus;
  monthlyState?: MonthlyState;
  /** Leaves out the monthly gifts that are failing or have ended. */
  withoutStopped?: boolean;
  /** Of the donor who made this donation. */
  donorOf?: string;
  kind?: DonationKind;
  method?: DeskDonation['method'];
  needsAttention?: boolean;
  /** Paid with a code of this batch. */
  batchId?: string;
  forestId?: string;
  /** Days in Mexico City, both included. */
  from?: string;
  to?: string;
}

/** Money that reached the organisation outside the site. With an e-mail, the giver gets a receipt. */
export interface OfflinePayment extends Omit<DonorDetails, 'dedication'> {
  receivedOn: string;
  reference: string | null;
  language: Language;
}

export interface OfflineGift extends OfflinePayment, Pick<DeskDonation, 'projectSlug' | 'dedication'> {
  key: string;
  /** Not `monthly`. */
  pledge: Pledge;
  /** Those that staff were shown. The content's by default. */
  prices?: TreePrices;
  /** It then goes to that forest's project, unless it names one. `prices.tree` must be any price that was agreed. */
  forestId?: string | null;
  listing: z.infer<typeof shared.listing> | null;
}

/** What can be corrected of a gift that staff recorded. Its kind and its price stay. */
export interface RecordedGift extends Pick<
  OfflineGift,
  'receivedOn' | 'reference' | 'projectSlug' | 'language'
> {
  amount: number;
  /** Only for trees with a photo: one for each tree. */
  treeNames: string[];
  publicName: string | null;
  donorType: DonorType | null;
}

/** All that was given back of one payment outside its provider. An amount of 0 takes the record back. */
export interface Repayment {
  amount: number;
  repaidOn: string | null;
}

export interface DonationsDesk {
  /** Searches the starts of words in names, e-mail and reference, and the start of a confirmation ID. */
  list: List<DeskDonation, DonationFilter>;
  get(id: string): Promise<DeskDonation>;
  /** Refusals: `future_date`, `too_large`, `not_agreed_price`. */
  record(gift: OfflineGift): Promise<DeskDonation>;
  /** Takes back a recorded gift, or one paid with a code, which gets its balance back. Its trees are voided, and no mail goes. */
  cancel(id: string): Promise<DeskDonation>;
  /** Refusals: `no_email`, `not_paid`. */
  resendReceipt(paymentId: string): Promise<void>;
  /**
   * A new e-mail gets the latest receipt and the planting notices, and the link that went to the old one
   * stops working. Refusals: `needs_email`, `erased_meanwhile`.
   */
  correct(id: string, details: DonorDetails, seen?: DonorDetails): Promise<DeskDonation>;
  /** Its trees follow the new amount, and the donor gets a new receipt. Refusal: `not_correctable`. */
  correctGift?(id: string, details: RecordedGift, seen?: RecordedGift): Promise<DeskDonation>;
  /** As a refund. Refusals: `not_repayable`, `more_than_paid`, `before_payment`. */
  setRepayment?(paymentId: string, details: Repayment, seen?: Repayment): Promise<DeskDonation>;
  /** On every gift of that donor under that name. */
  setPublicNameHidden(id: string, hidden: boolean): Promise<DeskDonation>;
  clearAttention(paymentId: string, seen?: AttentionReason): Promise<void>;
  /** It asks for attention again if the amount changes. */
  clearUnmatched?(id: string, amount: number): Promise<void>;
}
