import type * as z from 'zod/mini';
import type * as shapes from './shapes.ts';

/** `tree` and `photo` are bought by the tree; `single` and `monthly` are free amounts. */
export const DONATION_KINDS = ['tree', 'photo', 'single', 'monthly'] as const;
export type DonationKind = (typeof DONATION_KINDS)[number];

export const PROVIDERS = ['stripe', 'paypal'] as const;
export type ProviderName = (typeof PROVIDERS)[number];

/** What the donor chooses. `stripe` is one choice: card, OXXO or SPEI is picked on Stripe's page. */
export const PAYMENT_METHODS = [...PROVIDERS, 'gift'] as const;
export type PaymentMethod = (typeof PAYMENT_METHODS)[number];

export type StripeChannel = 'card' | 'oxxo' | 'spei';
/** How the money arrived. `offline` is a gift that staff recorded. */
export type PaymentChannel = z.infer<typeof shapes.paymentChannel>;

export const DONOR_TYPES = ['person', 'company'] as const;
export type DonorType = (typeof DONOR_TYPES)[number];

/** What is given. Money is integer centavos of MXN. */
export type Pledge = z.infer<typeof shapes.pledge>;

/** Instructions to pay later, in a shop or from a bank. */
export type Voucher = z.infer<typeof shapes.voucher>;

/** `past_due`: a renewal failed, and the provider is still trying. */
export type SubscriptionStatus = z.infer<typeof shapes.subscriptionStatus>;
