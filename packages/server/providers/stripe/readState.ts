import type { SubscriptionStatus, Voucher } from '@arbolitos/domain/donations/kinds.ts';
import type Stripe from 'stripe';
import type { CheckoutReference, ProviderState } from '../types.ts';
import { all, expanded, idOf, instantOf } from './conventions.ts';
import { readPayment } from './readPayment.ts';

const NOTHING_YET = { payments: [], voucher: null, subscription: null };
const CHARGE_DETAILS = ['balance_transaction', 'refunds'];
const SUBSCRIPTION_STATUSES: Record<string, SubscriptionStatus> = {
  past_due: 'past_due',
  unpaid: 'past_due',
  canceled: 'cancelled',
  incomplete_expired: 'cancelled',
};

function voucherOf({ next_action: action }: Stripe.PaymentIntent): Voucher | null {
  const oxxo = action?.oxxo_display_details;
  if (oxxo?.hosted_voucher_url) {
    const expiresAt = oxxo.expires_after ? instantOf(oxxo.expires_after) : null;
    return { channel: 'oxxo', url: oxxo.hosted_voucher_url, reference: oxxo.number, clabe: null, expiresAt };
  }
  const transfer = action?.display_bank_transfer_instructions;
  if (!transfer?.hosted_instructions_url) return null;
  const clabe = transfer.financial_addresses?.find(({ spei }) => spei)?.spei?.clabe ?? null;
  return {
    channel: 'spei',
    url: transfer.hosted_instructions_url,
    reference: transfer.reference,
    clabe,
    expiresAt: null,
  };
}

async function readSingle(stripe: Stripe, intent: Stripe.PaymentIntent): Promise<ProviderState> {
  const charge = expanded(intent.latest_charge);
  if (intent.status === 'succeeded' && charge) {
    const payment = await readPayment(stripe, intent.id, charge, charge.created);
    return { ...NOTHING_YET, checkout: 'complete', payments: [payment] };
  }
  // Once Checkout is complete, an intent asks for a payment method again only if its voucher ran out.
  const hasLapsed = intent.status === 'requires_payment_method' || intent.status === 'canceled';
  return { ...NOTHING_YET, checkout: hasLapsed ? 'expired' : 'waiting', voucher: voucherOf(intent) };
}

/** What a waiting payment holds of a short transfer, and what lies unused in the customer's balance. */
async function unmatchedMoney(
  stripe: Stripe,
  customer: string,
  intent: Stripe.PaymentIntent,
): Promise<number> {
  const remaining = intent.next_action?.display_bank_transfer_instructions?.amount_remaining ?? intent.amount;
  const { available } = await stripe.customers.retrieveCashBalance(customer);
  return intent.amount - remaining + (available?.mxn ?? 0);
}

async function readMonthly(stripe: Stripe, subscription: Stripe.Subscription): Promise<ProviderState> {
  const invoices = await all(
    stripe.invoices.list({ subscription: subscription.id, expand: ['data.payments'], limit: 100 }),
  );
  // Read after the invoices, so that each one that is paid has its charge here.
  const expand = CHARGE_DETAILS.map((field) => `data.${field}`);
  const charges = await all(
    stripe.charges.list({ customer: idOf(subscription.customer), expand, limit: 100 }),
  );

  const payments = await Promise.all(
    invoices.toReversed().flatMap((invoice) => {
      const intent = invoice.payments?.data.find(({ status }) => status === 'paid')?.payment.payment_intent;
      const charge =
        intent && charges.find((each) => each.status === 'succeeded' && each.payment_intent === intent);
      if (invoice.status !== 'paid' || !charge) return [];
      return readPayment(stripe, invoice.id, charge, invoice.status_transitions.paid_at ?? charge.created);
    }),
  );

  const status = SUBSCRIPTION_STATUSES[subscription.status] ?? 'active';
  const unpaid = invoices.find((invoice) => invoice.status === 'open' && invoice.attempt_count > 0);
  const withoutPayment = status === 'cancelled' ? 'failed' : 'waiting';
  return {
    checkout: payments.length > 0 ? 'complete' : withoutPayment,
    payments,
    voucher: null,
    subscription: {
      id: subscription.id,
      status,
      failedRenewalId: status === 'past_due' ? (unpaid?.id ?? null) : null,
    },
  };
}

export async function readState(
  stripe: Stripe,
  { checkoutId, monthly }: CheckoutReference,
): Promise<ProviderState> {
  const expand = monthly
    ? ['subscription']
    : CHARGE_DETAILS.map((field) => `payment_intent.latest_charge.${field}`);
  const session = await stripe.checkout.sessions.retrieve(checkoutId, { expand });
  if (session.status !== 'complete') {
    return { ...NOTHING_YET, checkout: session.status === 'expired' ? 'expired' : 'open' };
  }
  const subscription = expanded(session.subscription);
  if (subscription) return readMonthly(stripe, subscription);
  const intent = expanded(session.payment_intent);
  if (!intent) return { ...NOTHING_YET, checkout: 'waiting' };

  const state = await readSingle(stripe, intent);
  // One that has lapsed no longer says how it was to be paid.
  const channel = state.payments[0]?.channel ?? state.voucher?.channel ?? 'spei';
  if (channel !== 'spei' || !session.customer) return state;
  return { ...state, unmatched: await unmatchedMoney(stripe, idOf(session.customer), intent) };
}
