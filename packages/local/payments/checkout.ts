import { randomBytes } from 'node:crypto';
import type { Language } from '@arbolitos/domain/language.ts';

export type Method = 'card' | 'oxxo' | 'spei' | 'paypal';

/** What an earlier release stored has no instants for refunds and disputes. They take that of the payment. */
export interface Refund {
  id: string;
  centavos: number;
  failed: boolean;
  createdAt?: number;
  failedAt?: number;
}

export interface Payment {
  id: string;
  method: Method;
  centavos: number;
  currency: string;
  state: 'pending' | 'paid' | 'failed';
  createdAt: number;
  /** When one that was pending was paid. */
  settledAt?: number;
  isFeeDelayed?: boolean;
  refunds: Refund[];
  dispute?: 'open' | 'won' | 'lost';
  disputedCentavos?: number;
  disputedAt?: number;
  disputeClosedAt?: number;
}

/** What both stand-ins keep. Every object of a provider's API is a view of one of these. */
export interface Checkout<Details = unknown> {
  id: string;
  /** The merchant's own ID for it. */
  reference: string;
  description: string;
  language: Language;
  centavos: number;
  currency: string;
  monthly: boolean;
  returnUrl: string;
  cancelUrl: string;
  createdAt: number;
  state: 'open' | 'approved' | 'complete' | 'expired';
  subscription?: 'active' | 'overdue' | 'ended';
  /** Its next payments do not state their fee. */
  delaysFees?: boolean;
  payments: Payment[];
  details: Details;
}

/** Something that the real service would not do either. */
export class Refusal extends Error {}

export function refuseUnless(condition: unknown, reason: string): asserts condition {
  if (!condition) throw new Refusal(reason);
}

export function randomKey(length = 17): string {
  return randomBytes(length).toString('hex').slice(0, length).toUpperCase();
}

export function refundedCentavos({ refunds }: Payment): number {
  return refunds.reduce((sum, refund) => sum + (refund.failed ? 0 : refund.centavos), 0);
}

export const paidAt = ({ settledAt, createdAt }: Payment): number => settledAt ?? createdAt;

export function addPayment(
  checkout: Checkout,
  method: Method,
  state: Payment['state'],
  createdAt: number,
): Payment {
  const { centavos, currency, delaysFees: isFeeDelayed } = checkout;
  const payment = {
    id: randomKey(),
    method,
    centavos,
    currency,
    state,
    createdAt,
    isFeeDelayed,
    refunds: [],
  };
  checkout.payments.push(payment);
  return payment;
}

/** The donor's first payment, which also starts a monthly gift. */
export function complete(checkout: Checkout, method: Method, state: Payment['state'], at: number): Payment {
  checkout.state = 'complete';
  if (checkout.monthly) checkout.subscription = 'active';
  return addPayment(checkout, method, state, at);
}
