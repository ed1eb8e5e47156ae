/**
 * What donations need from Stripe and PayPal. An event is only a nudge: webhook, donor's return and
 * reconciliation all call `readState`, and one SQL function applies the answer.
 * Money is integer centavos and instants are ISO 8601. A provider that fails or hangs makes a method throw.
 */
import type {
  DonationKind,
  PaymentChannel,
  ProviderName,
  StripeChannel,
  SubscriptionStatus,
  Voucher,
} from '@arbolitos/domain/donations/kinds.ts';
import type { Language } from '@arbolitos/domain/language.ts';
import type { PayoutReader } from './payoutTypes.ts';

export interface CheckoutRequest {
  donationId: string;
  /** The same for a repeat of this request, whose other fields are then the same too. */
  idempotencyKey: string;
  confirmationId: string;
  kind: DonationKind;
  /** Of one payment, in MXN. */
  amount: number;
  treeCount: number;
  /** It buys a gift code for those trees. */
  isPresent?: boolean;
  /** Those that suit this amount and kind. PayPal ignores it. */
  channels: StripeChannel[];
  donor: { email: string; name: string };
  language: Language;
  /** Both carry a token in their fragment. */
  returnUrl: string;
  cancelUrl: string;
}

export interface Checkout {
  /** A Checkout Session, a PayPal order or a PayPal subscription. */
  id: string;
  url: string;
}

export interface CheckoutReference {
  donationId: string;
  checkoutId: string;
  monthly: boolean;
}

/** What the provider took for one movement. */
export interface ProviderCharge {
  /** Negative when it gives a fee back. Null or left out until the provider states it, and never 0 for that. */
  fee?: number | null;
  /** Stripe's name for the movement in its balance, by which a payout lists it. */
  balanceTransactionId?: string | null;
}

/**
 * Money that left a payment again. A refund that failed is two: the refund, and its return under the same ID.
 * A `dispute_fee` has a fee and no amount. It shares its balance transaction with the dispute, if that is lost.
 */
export interface ProviderReversal extends ProviderCharge {
  id: string;
  kind: 'refund' | 'lost_dispute' | 'refund_failed' | 'dispute_fee';
  /** Never negative. */
  amount: number;
  /** Null when the provider does not say. The ledger then guesses that it is now. */
  at: string | null;
}

/** Money that arrived. A pending or declined attempt is not a payment. */
export interface ProviderPayment extends ProviderCharge {
  /** Never changes: a PaymentIntent, an invoice (monthly), a capture or a sale. */
  id: string;
  channel: PaymentChannel;
  /** Upper case. */
  currency: string;
  gross: number;
  /** `gross` less refunds that have not failed, reversals and lost disputes. Fees are not subtracted. */
  net: number;
  /** What makes `net` less than `gross`. The ledger enters whatever these leave unexplained with a guessed day. */
  reversals?: ProviderReversal[];
  /** A dispute is open. */
  disputed: boolean;
  /** From a provider that cannot list them again later. They come back in `knownRefunds`. */
  refundIds?: string[];
  paidAt: string;
}

export interface ProviderState {
  /**
   * - `open`: the donor can still pay, perhaps after a declined card.
   * - `waiting`: a voucher was issued, or a capture or a first monthly charge is pending.
   * - `complete`: paid, whatever happened to the money afterwards.
   * - `failed`: declined for good. `expired`: abandoned, or its voucher ran out.
   */
  checkout: 'open' | 'waiting' | 'complete' | 'failed' | 'expired';
  /** Oldest first. A payment that is left out keeps its last known state. */
  payments: ProviderPayment[];
  voucher: Voucher | null;
  /** Transferred by the donor and in no payment, because it was too little or too much. None if left out. */
  unmatched?: number;
  /** Null until the donor has subscribed. */
  subscription: {
    id: string;
    status: SubscriptionStatus;
    /** Names the renewal that is unpaid now, the same on every read: the donor is told once for each. */
    failedRenewalId: string | null;
  } | null;
}

export interface ProviderEvent {
  id: string;
  type: string;
  /** Whichever of these the event gives. With none, it is acknowledged and ignored. */
  donationId?: string;
  checkoutId?: string;
  /** As in `ProviderPayment.id`. */
  paymentId?: string;
  /** Of an event that is about a payout, and about no donation. */
  payoutId?: string;
}

/** The IDs of each refunded payment's refunds, by the payment's ID. */
export type KnownRefunds = Map<string, string[]>;

export interface ReadOptions {
  /** Whether an approved PayPal order may be captured. False once its donation was replaced or refused. */
  capture: boolean;
  /** Of monthly payments: a list that lags behind, or has forgotten them, must not undo these. */
  knownRefunds?: KnownRefunds;
  /** The event that prompted this read, for what a provider's lists are slow to show. */
  event?: ProviderEvent;
}

export interface PaymentProvider {
  startCheckout(request: CheckoutRequest): Promise<Checkout>;
  /** Stops an open checkout from being paid, where the provider can. Does nothing to one that is not open. */
  expireCheckout(reference: CheckoutReference): Promise<void>;
  /** Null when the signature is wrong or missing. */
  verifyEvent(rawBody: string, headers: Headers): Promise<ProviderEvent | null>;
  /** The provider's present word. */
  readState(reference: CheckoutReference, options: ReadOptions): Promise<ProviderState>;
  /** Ends it now. Does nothing to one that has ended. */
  cancelSubscription(subscriptionId: string): Promise<void>;
  changeCardUrl(subscriptionId: string, options: { returnUrl: string; language: Language }): Promise<string>;
  payouts?: PayoutReader;
}

export interface PayPalProvider extends PaymentProvider {
  /** `sdkUrl` is the script's whole address, query included. */
  button: { clientId: string; sdkUrl: string };
}

/** A provider that is not configured is absent. */
export interface Providers extends Partial<Record<ProviderName, PaymentProvider>> {
  paypal?: PayPalProvider;
}
