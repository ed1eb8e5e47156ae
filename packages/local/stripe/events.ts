import type Stripe from 'stripe';
import { randomKey } from '../payments/checkout.ts';
import type { Change } from '../payments/Simulator.ts';
import type { WebhookEvent } from '../payments/Webhooks.ts';
import {
  cashBalanceView,
  chargeView,
  customerId,
  disputeViews,
  intentView,
  invoiceView,
  refundViews,
  sessionView,
  subscriptionView,
  type Session,
} from './objects.ts';
import { seconds } from './protocol.ts';

type Objects = Partial<Record<Stripe.Event.Type, object>>;

function objectsOf(session: Session, { kind, payment }: Change, baseUrl: string): Objects {
  const checkout = sessionView(session, baseUrl);
  const subscription = subscriptionView(session);
  switch (kind) {
    case 'approved':
      return {};
    case 'completed':
      return {
        ...(session.monthly && { 'invoice.paid': invoiceView(session, payment) }),
        'checkout.session.completed': checkout,
      };
    case 'expired':
      return { 'checkout.session.expired': checkout };
    case 'settled':
      return { 'checkout.session.async_payment_succeeded': checkout };
    case 'underpaid':
      return {
        'payment_intent.partially_funded': session.payments.map((each) =>
          intentView(session, each, baseUrl),
        )[0],
      };
    case 'overpaid':
      return { 'cash_balance.funds_available': cashBalanceView(session) };
    case 'balanceReturned':
      return {
        'customer_cash_balance_transaction.created': {
          id: `ccsbtxn_${randomKey()}`,
          object: 'customer_cash_balance_transaction',
          customer: customerId(session),
        },
      };
    case 'lapsed':
      return { 'checkout.session.async_payment_failed': checkout };
    case 'renewed':
    case 'renewalFailed':
      return {
        [kind === 'renewed' ? 'invoice.paid' : 'invoice.payment_failed']: invoiceView(session, payment),
        'customer.subscription.updated': subscription,
      };
    case 'ended':
      return { 'customer.subscription.deleted': subscription };
    case 'feeStated':
      return { 'charge.updated': chargeView(session, payment) };
    case 'refunded':
      return { 'charge.refunded': chargeView(session, payment) };
    case 'refundFailed':
      return { 'refund.failed': refundViews(payment).at(-1) };
    case 'disputed':
      return { 'charge.dispute.created': disputeViews(payment)[0] };
    case 'disputeClosed':
      return { 'charge.dispute.closed': disputeViews(payment)[0] };
  }
}

export function stripeEvent(type: string, object: object | undefined, at: number): WebhookEvent {
  const id = `evt_${randomKey()}`;
  const event = { id, object: 'event', type, created: seconds(at), livemode: false, data: { object } };
  // Indented like Stripe's, so that a handler which parses before verifying fails here too.
  return { id, type, body: JSON.stringify(event, null, 2) };
}

export function stripeEvents(session: Session, change: Change, baseUrl: string, at: number): WebhookEvent[] {
  return Object.entries(objectsOf(session, change, baseUrl)).map(([type, object]) =>
    stripeEvent(type, object, at),
  );
}
