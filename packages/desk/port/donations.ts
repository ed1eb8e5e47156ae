import type {
  DonationKind,
  DonorType,
  PaymentChannel,
  PaymentMethod,
  Pledge,
  SubscriptionStatus,
} from '@arbolitos/domain/donations/kinds.ts';
import type { Language } from '@arbolitos/domain/language.ts';
import type { List } from './list.ts';

/** `unpaid`: a checkout that is open, failed or expired. `review`: money that was not asked for. */
export const DESK_DONATION_STATUSES = ['paid', 'waiting', 'review', 'refunded', 'unpaid'] as const;
export type DeskDonationStatus = (typeof DESK_DONATION_STATUSES)[number];

export type AttentionReason =
  'wrong_amount' | 'extra_payment' | 'late' | 'disputed' | 'refund_failed' | 'planted_trees_voided';

export interface DeskPayment {
  id: string;
  number: number;
  paidAt: string;
  channel: PaymentChannel;
  /** To find it in the provider's dashboard. */
  providerPaymentId: string;
  currency: string;
  gross: number;
  net: number;
  treeCount: number;
  attention: AttentionReason | null;
}

/** What staff can correct. A donor may have no e-mail, and a company no last name. */
export interface DonorDetails {
  email: string | null;
  firstName: string;
  lastName: string;
  dedication: string | null;
}

export interface DeskDonation extends DonorDetails {
  id: string;
  confirmationId: string;
  /** For `receiptPath`: the donor's own page, with the certificate and the button that cancels a monthly gift. */
  receiptToken: string;
  createdAt: string;
  status: DeskDonationStatus;
  kind: DonationKind;
  method: PaymentMethod | 'offline';
  /** It came from the history. */
  isImported: boolean;
  /** Of one payment. */
  amount: number;
  /** In all, net of refunds. */
  received: number;
  treeCount: number;
  projectSlug: string | null;
  phone: string | null;
  language: Language;
  /** Staff see it even when it is hidden. */
  publicName: string | null;
  isPublicNameHidden: boolean;
  subscription: SubscriptionStatus | null;
  /** Staff's own note, such as a transfer's number. */
  reference: string | null;
  /** Newest first. */
  payments: DeskPayment[];
}

export interface DonationFilter {
  /** Without one, all but `unpaid`. */
  status?: DeskDonationStatus;
  kind?: DonationKind;
  method?: DeskDonation['method'];
  needsAttention?: boolean;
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

export interface OfflineGift extends OfflinePayment {
  key: string;
  /** Not `monthly`. */
  pledge: Pledge;
  projectSlug: string | null;
  dedication: string | null;
  listing: { publicName: string; donorType: DonorType } | null;
}

export interface DonationsDesk {
  /** Searches the starts of words in names, e-mail and reference, or a whole confirmation ID. */
  list: List<DeskDonation, DonationFilter>;
  get(id: string): Promise<DeskDonation>;
  /** Refusals: `future_date`, `too_large`. */
  record(gift: OfflineGift): Promise<DeskDonation>;
  /** Takes back a recorded gift that was a mistake: its trees are voided, and no mail goes. */
  cancel(id: string): Promise<DeskDonation>;
  /** Refusals: `no_email`, `not_paid`. */
  resendReceipt(paymentId: string): Promise<void>;
  /** A new e-mail gets the latest receipt, and the link that went to the old one stops working. */
  correct(id: string, details: DonorDetails): Promise<DeskDonation>;
  /** On every gift of that donor under that name. */
  setPublicNameHidden(id: string, hidden: boolean): Promise<DeskDonation>;
  clearAttention(paymentId: string): Promise<void>;
}

export interface GiftCodeOrder {
  key: string;
  label: string;
  count: number;
  /** Of each code. */
  amount: number;
  /** The last day on which they work. */
  expiresOn: string | null;
  /** Who paid for them: income that plants nothing until the codes are used. Null for codes given away. */
  buyer: OfflinePayment | null;
}

export interface GiftCodeBatch extends Omit<GiftCodeOrder, 'key' | 'buyer'> {
  id: string;
  createdAt: string;
  /** What is left on all its codes. */
  balance: number;
  /** The buyer's payment. */
  donationId: string | null;
}

export interface GiftCode {
  code: string;
  batchId: string | null;
  amount: number;
  balance: number;
  expiresOn: string | null;
  createdAt: string;
}

export interface GiftCodesDesk {
  /** Searches the label. */
  batches: List<GiftCodeBatch>;
  /** Searches a whole code. */
  codes: List<GiftCode, { batchId?: string }>;
  issue(order: GiftCodeOrder): Promise<GiftCodeBatch>;
}

export interface TaxReceipt {
  paymentId: string;
  donationId: string;
  confirmationId: string;
  email: string | null;
  /** Net of refunds. */
  amount: number;
  paidAt: string;
  channel: PaymentChannel;
  requestedAt: string;
  issuedAt: string | null;
  rfc: string;
  legalName: string;
  postalCode: string;
  regime: string;
  use: string;
}

export interface TaxReceiptsDesk {
  /** Searches legal name, RFC, e-mail and confirmation ID. */
  list: List<TaxReceipt, { status?: 'requested' | 'issued' }>;
  /** Stores both privately and mails them. Other files replace them. Refusals: `wrong_file_kind`, `too_large`. */
  attach(paymentId: string, files: { pdf: Blob; xml: Blob }): Promise<TaxReceipt>;
  download(paymentId: string, kind: 'pdf' | 'xml'): Promise<Blob>;
}
