import { complete } from '../payments/checkout.ts';
import type { Simulator } from '../payments/Simulator.ts';
import type { Agreement, Outcome, PayPalDetails } from './objects.ts';

const PAYMENT_STATES = { completed: 'paid', pending: 'pending', declined: 'failed' } as const;

/** Takes the first payment. False when the bank refuses it and the donor may choose another way to pay. */
export function charge(simulator: Simulator<PayPalDetails>, agreement: Agreement): boolean {
  const { outcome = 'completed' } = agreement.details;
  if (outcome === 'instrument-declined') {
    simulator.checkouts.put(Object.assign(agreement, { state: 'open' }));
    return false;
  }
  const payment = complete(agreement, 'paypal', PAYMENT_STATES[outcome], simulator.now());
  simulator.announce(agreement, { kind: 'completed', payment });
  return true;
}

/** A subscription is charged at once; an order moves no money until it is captured. Gives the way back. */
export function approve(
  simulator: Simulator<PayPalDetails>,
  id: string,
  outcome: Outcome = 'completed',
): string {
  const agreement = simulator.findOpen(id);
  agreement.details.outcome = outcome;
  if (agreement.monthly) charge(simulator, agreement);
  else simulator.announce(Object.assign(agreement, { state: 'approved' }), { kind: 'approved' });

  const url = new URL(agreement.returnUrl);
  url.searchParams.set(agreement.monthly ? 'subscription_id' : 'token', agreement.id);
  if (!agreement.monthly) url.searchParams.set('PayerID', 'STANDINPAYER');
  return url.href;
}
