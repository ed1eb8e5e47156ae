/** What the pages and the server say to each other. Money is integer centavos; instants are ISO 8601. */
import type * as z from 'zod/mini';
import type { ConsentState } from '../consent.ts';
import type { Language } from '../language.ts';
import type { TreeLife } from '../life/records.ts';
import type { LimitReached } from '../limits.ts';
import type { Present, PresentDelivery, PresentOrder } from '../presents/records.ts';
import type { Prices, TreePrices } from '../prices.ts';
import type { PaymentMethod } from './kinds.ts';
import type * as shapes from './shapes.ts';
import type { GiftSource } from './source.ts';
import type * as taxShapes from '../tax/shapes.ts';

export interface AvailableMethods {
  /** Only those that are configured. */
  methods: PaymentMethod[];
  /** For the embedded button. `sdkUrl` is the script's whole address, with client ID, MXN and no venmo. */
  paypal: { clientId: string; sdkUrl: string } | null;
  /** What the server charges today, for an app to give to its provider. */
  prices?: Prices;
}

export type Donor = z.infer<typeof shapes.donor>;

/** All that the wizard collects about the gift and its giver. */
export type DonationForm = z.infer<typeof shapes.donationForm>;

export interface StartDonationRequest extends DonationForm {
  /** A UUID: the same while the form is unchanged, so that sending it twice makes one donation. */
  idempotencyKey: string;
  language: Language;
  method: PaymentMethod;
  giftCode?: string;
  /**
   * The price of one tree of this kind, as the donor was shown it. It is compared and never charged.
   * Left out, it is the price of the first release.
   */
  shownPrice?: number;
  /** The slug of the forest that it is for. One that has ended, or does not exist, is passed over. */
  forest?: string;
  /** Buys a gift code for those trees, and plants none. It needs a pledge of kind `tree`, and a provider. */
  present?: PresentOrder;
  /** Where the donor came from. It is no part of the gift, so a retry may bring another. */
  source?: GiftSource;
  /** Asks for `price_changed` with a `detour` if the gift code would overrule this form's project or forest. */
  asksForDetour?: boolean;
  /** The donor ticked the box for the organisation's updates. It is no part of the gift, so a retry may change it. */
  wantsUpdates?: boolean;
  /** The receipt token of this browser's previous attempt. Its checkout is closed, if still open. */
  replaces?: string;
}

/** What a gift code decides against the donor's form. */
export interface CodeDetour {
  /** The project in which it plants. */
  projectSlug?: string;
  /** It counts for another forest. */
  hasOwnForest?: boolean;
}

export interface StartedDonation {
  receiptToken: string;
  /** Null when there is nothing left to pay here (a gift code, or a repeat): open the receipt. */
  checkout: {
    /** For PayPal, the order ID that the embedded button's `createOrder` returns. */
    id: string;
    url: string;
  } | null;
}

export interface PublicTree extends Omit<z.infer<typeof shapes.publicTreeRow>, 'photoPath'> {
  photoUrl: string | null;
  /** A tree that was looked up has it. A tree in a list does not. */
  life?: TreeLife;
}

export const TREES_PER_PAGE = 60;

/**
 * - `pending`: the checkout is open, and nothing has been paid.
 * - `waiting`: the donor has done their part, or holds a voucher; the money has not arrived.
 * - `review`: money arrived, but not the amount asked for. Staff have been told; there are no trees yet.
 * - `refunded`: all of it went back. After a partial refund a donation is still `paid`.
 */
export type DonationStatus = z.infer<typeof shapes.donationStatus>;

export type PaymentSummary = z.infer<typeof shapes.paymentSummary>;

export type DonationSummary = z.infer<typeof shapes.donationSummary>;

export interface Receipt extends Omit<z.infer<typeof shapes.receiptRow>, 'trees'> {
  /** The first page; `GiftPageRequest` gives the rest. */
  trees: PublicTree[];
}

/** Reads the receipt, cancels a monthly gift, or asks where to change its card. */
export interface ReceiptRequest {
  receiptToken: string;
}

export interface CertificateRequest extends ReceiptRequest {
  /** The newest payment with a certificate, when left out. */
  paymentNumber?: number;
  language: Language;
}

export interface ChangeCardRequest extends ReceiptRequest {
  language: Language;
}

export interface GiftPageRequest {
  giftToken: string;
  offset?: number;
}

/** Public: no amount, and nothing about the donor. */
export interface GiftPage extends Omit<z.infer<typeof shapes.giftPageRow>, 'trees'> {
  trees: PublicTree[];
}

/** `mistyped`: it cannot be an ID, so say "check the ID" and not "no such tree". */
export type TreeSearch = { outcome: 'found'; tree: PublicTree } | { outcome: 'mistyped' | 'unknown' };

export type Leaderboard = z.infer<typeof shapes.leaderboard>;

/** "I lost my ID". The answer is the same whether or not the address is known. */
export interface GiftsLinkRequest {
  email: string;
  language: Language;
}

export interface MyGiftsRequest {
  linkToken: string;
}

export type MyGifts = z.infer<typeof shapes.myGifts>;

export interface TaxDetails {
  rfc: string;
  legalName: string;
  postalCode: string;
  regime: string;
  use: string;
}

/**
 * Covers each payment of the donation that has no tax receipt yet. With the receipt token, asking again
 * corrects the details. The confirmation ID and e-mail, which others may know, never change a request.
 */
export interface TaxReceiptRequest extends TaxDetails {
  donation: ReceiptRequest | { confirmationId: string; email: string };
  language: Language;
  /** A request on a running monthly gift also covers its later renewals, unless this is false. It never stops that. */
  coversRenewals?: boolean;
}

export interface TaxReceiptAnswer {
  /** 0 when only the details for later renewals were given. */
  paymentCount: number;
  coversRenewals?: boolean;
}

export type TaxRequest = z.infer<typeof taxShapes.taxRequest>;

/** All that was asked for on one donation. */
export type TaxRequests = z.infer<typeof taxShapes.taxRequests>;

/** The `donations` function: each key is a path under it, called with POST. */
export interface DonationActions {
  methods: { request: Record<string, never>; response: AvailableMethods };
  start: { request: StartDonationRequest; response: StartedDonation };
  /** Asks the provider first while a payment is open, so a page can poll it. */
  receipt: { request: ReceiptRequest; response: Receipt };
  gift: { request: GiftPageRequest; response: GiftPage };
  'gifts-link': { request: GiftsLinkRequest; response: { expiresInHours: number } };
  'my-gifts': { request: MyGiftsRequest; response: MyGifts };
  cancel: { request: ReceiptRequest; response: Receipt };
  'change-card': { request: ChangeCardRequest; response: { url: string } };
  /** Answers with the present as it then stands, which is unchanged if its e-mail has left. */
  'change-present': { request: ReceiptRequest & PresentDelivery; response: Present };
  /** An address that gives the PDF for a few minutes, and holds no token. */
  'certificate-link': { request: Required<CertificateRequest>; response: { url: string } };
  'tax-receipt': { request: TaxReceiptRequest; response: TaxReceiptAnswer };
  'tax-requests': { request: ReceiptRequest; response: TaxRequests };
  /** Later renewals make no request. Those that were made stay. */
  'stop-tax-renewals': { request: ReceiptRequest; response: TaxRequests };
  /** Stops the news of a donor's trees, or asks for it again. */
  news: { request: { newsToken: string; wanted: boolean }; response: { wanted: boolean } };
  /** Confirms or withdraws a consent to the organisation's updates. Without `wanted`, it only reads. */
  consent: { request: { consentToken: string; wanted?: boolean }; response: { state: ConsentState } };
}

/** Refusals that are particular to donations. */
export type DonationErrorCode =
  /** The key belongs to another form, or to an attempt that is over: make a new one and send again. */
  | 'key_spent'
  | 'method_unavailable'
  | 'amount_out_of_range'
  /** The total or the trees would not be those shown. Comes with the `prices` that hold: today's, or the gift code's. */
  | 'price_changed'
  /** Stripe or PayPal did not answer. Nothing was charged, and the same request can be sent again. */
  | 'provider_unavailable'
  | 'gift_code_unknown'
  | 'gift_code_expired'
  | 'gift_code_cancelled'
  /** Comes with `balance`. */
  | 'gift_code_insufficient'
  /** No donation or gift has that token, or that confirmation ID and e-mail. */
  | 'donation_not_found'
  | 'link_expired'
  /** No certificate or tax receipt: nothing is paid, or it was refunded. */
  | 'not_paid'
  | 'not_monthly'
  /** Paid with a gift code: the tax receipt belongs to whoever bought the code. */
  | 'not_invoiceable'
  /** It takes the receipt token to change a request. The donor's mailbox has been sent the link. */
  | 'already_requested'
  | 'already_invoiced';

/** A failed call, as a page sees it. */
export interface DonationFailure extends Partial<LimitReached> {
  /** `unreachable`: no answer, or a fault of the server. The same request can safely be sent again. */
  error: DonationErrorCode | 'invalid' | 'too_large' | 'rate_limited' | 'unreachable';
  /** For `invalid`: each faulty field by its path, such as `donor.email`. */
  fields?: Record<string, string>;
  balance?: number;
  prices?: TreePrices;
  detour?: CodeDetour;
}

export type Answer<Data> = { ok: true; data: Data } | ({ ok: false } & DonationFailure);

/** What the wizard submits. The site adds the idempotency key, and names the attempt that it replaces. */
export type DonationOrder = Omit<StartDonationRequest, 'idempotencyKey' | 'replaces'>;
