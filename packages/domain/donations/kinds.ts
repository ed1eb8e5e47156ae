import type * as z from 'zod/mini';
import type * as shapes from './shapes.ts';

export * from './choices.ts';

export type StripeChannel = 'card' | 'oxxo' | 'spei';
/** How the money arrived. `offline` is a gift that staff recorded. */
export type PaymentChannel = z.infer<typeof shapes.paymentChannel>;

/** What is given. Money is integer centavos of MXN. */
export type Pledge = z.infer<typeof shapes.pledge>;

/** Instructions to pay later, in a shop or from a bank. */
export type Voucher = z.infer<typeof shapes.voucher>;

/** `past_due`: a renewal failed, and the provider is still trying. */
export type SubscriptionStatus = z.infer<typeof shapes.subscriptionStatus>;
