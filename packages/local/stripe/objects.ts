import type Stripe from 'stripe';
import { paidAt, refundedCentavos, type Checkout, type Payment } from '../payments/checkout.ts';
import { chargeTransaction, disputeTransactions, refundTransactions } from './balance.ts';
import { seconds } from './protocol.ts';

export interface SessionDetails {
  customer: string | null;
  methods: string[];
  metadata: Record<string, string>;
  /** For the PaymentIntent or the subscription: Stripe does not copy the session's. */
  innerMetadata: Record<string, string>;
  voucherDays: number;
  /** The subscription has no card of its own, so it is charged to the customer's. */
  usesCustomersCard?: boolean;
  /** Centavos that were transferred to the customer's CLABE, and are in no completed payment. */
  transferred?: number;
}

export type Session = Checkout<SessionDetails>;

/** The fields that the stand-in gives, held to the SDK's types. */
type Some<Value> = Value extends (infer Item)[]
  ? Some<Item>[]
  : Value extends string
    ? Value
    : Value extends object
      ? { [Key in keyof Value]?: Some<Value[Key]> }
      : Value;
export type View<Value> = Some<Value> & { id: string };

const DISPUTE_STATUS = { open: 'needs_response', won: 'won', lost: 'lost' } as const;
const SUBSCRIPTION_STATUS = { active: 'active', overdue: 'past_due', ended: 'canceled' } as const;

export const subscriptionId = ({ id }: Session): string => id.replace('cs_test_', 'sub_');

export function customerId({ id, details, subscription }: Session): string | null {
  return details.customer ?? (subscription ? id.replace('cs_test_', 'cus_') : null);
}

export const voucherUrl = ({ id }: Session, baseUrl: string): string => `${baseUrl}/voucher/${id}`;

const priceOf = ({ centavos, currency, createdAt }: Payment) => ({
  amount: centavos,
  currency: currency.toLowerCase(),
  created: seconds(createdAt),
});

export function sessionView(session: Session, baseUrl: string): View<Stripe.Checkout.Session> {
  const [first] = session.payments;
  return {
    id: session.id,
    object: 'checkout.session',
    mode: session.monthly ? 'subscription' : 'payment',
    status: session.state === 'approved' ? 'open' : session.state,
    payment_status: first?.state === 'paid' ? 'paid' : 'unpaid',
    amount_total: session.centavos,
    currency: session.currency.toLowerCase(),
    client_reference_id: session.reference,
    created: seconds(session.createdAt),
    customer: customerId(session),
    metadata: session.details.metadata,
    payment_method_types: session.details.methods,
    payment_intent: first && !session.monthly ? `pi_${first.id}` : null,
    subscription: session.subscription ? subscriptionId(session) : null,
    url: session.state === 'open' ? `${baseUrl}/pay/${session.id}` : null,
  };
}

function nextAction(
  session: Session,
  payment: Payment,
  baseUrl: string,
): Some<Stripe.PaymentIntent.NextAction> {
  const url = voucherUrl(session, baseUrl);
  if (payment.method === 'oxxo') {
    const expiresAfter = seconds(payment.createdAt) + session.details.voucherDays * 86_400;
    return {
      type: 'oxxo_display_details',
      oxxo_display_details: { hosted_voucher_url: url, number: payment.id, expires_after: expiresAfter },
    };
  }
  return {
    type: 'display_bank_transfer_instructions',
    display_bank_transfer_instructions: {
      type: 'mx_bank_transfer',
      amount_remaining: payment.centavos - (session.details.transferred ?? 0),
      hosted_instructions_url: url,
      reference: payment.id,
      financial_addresses: [{ type: 'spei', spei: { clabe: '0'.repeat(18), bank_name: 'Banco de prueba' } }],
    },
  };
}

export function intentView(session: Session, payment: Payment, baseUrl: string): View<Stripe.PaymentIntent> {
  const statuses = {
    pending: 'requires_action',
    paid: 'succeeded',
    failed: 'requires_payment_method',
  } as const;
  return {
    id: `pi_${payment.id}`,
    object: 'payment_intent',
    ...priceOf(payment),
    status: statuses[payment.state],
    metadata: session.monthly ? {} : session.details.innerMetadata,
    latest_charge: payment.state === 'paid' ? `ch_${payment.id}` : null,
    next_action: payment.state === 'pending' ? nextAction(session, payment, baseUrl) : null,
  };
}

export function chargeView(session: Session, payment: Payment): View<Stripe.Charge> {
  return {
    id: `ch_${payment.id}`,
    object: 'charge',
    ...priceOf(payment),
    created: seconds(paidAt(payment)),
    balance_transaction: chargeTransaction(payment)?.id ?? null,
    status: payment.state === 'paid' ? 'succeeded' : payment.state,
    amount_refunded: refundedCentavos(payment),
    refunded: refundedCentavos(payment) === payment.centavos,
    disputed: payment.dispute !== undefined,
    customer: customerId(session),
    payment_intent: `pi_${payment.id}`,
    payment_method_details: { type: payment.method === 'spei' ? 'customer_balance' : payment.method },
  };
}

/** A payment that is waiting holds what was transferred for it, so that money is not available. */
export function cashBalanceView(session: Session): Some<Stripe.CashBalance> {
  const isHeld = session.payments[0]?.state === 'pending';
  const centavos = isHeld ? 0 : (session.details.transferred ?? 0);
  return {
    object: 'cash_balance',
    customer: customerId(session) ?? undefined,
    available: centavos > 0 ? { mxn: centavos } : null,
  };
}

export function refundViews(payment: Payment): View<Stripe.Refund>[] {
  return payment.refunds.map((refund) => {
    const [departure, comeback] = refundTransactions(payment, refund);
    return {
      id: `re_${refund.id}`,
      object: 'refund',
      ...priceOf(payment),
      amount: refund.centavos,
      created: departure?.created,
      status: refund.failed ? 'failed' : 'succeeded',
      charge: `ch_${payment.id}`,
      payment_intent: `pi_${payment.id}`,
      balance_transaction: departure?.id,
      failure_balance_transaction: comeback?.id,
    };
  });
}

export function disputeViews(payment: Payment): View<Stripe.Dispute>[] {
  if (!payment.dispute) return [];
  return [
    {
      id: `dp_${payment.id}`,
      object: 'dispute',
      ...priceOf(payment),
      amount: payment.disputedCentavos ?? payment.centavos,
      created: seconds(payment.disputedAt ?? paidAt(payment)),
      status: DISPUTE_STATUS[payment.dispute],
      charge: `ch_${payment.id}`,
      payment_intent: `pi_${payment.id}`,
      balance_transactions: disputeTransactions(payment),
    },
  ];
}

export function invoiceView(session: Session, payment: Payment): View<Stripe.Invoice> {
  const { amount, currency, created } = priceOf(payment);
  const isPaid = payment.state === 'paid';
  return {
    id: `in_${payment.id}`,
    object: 'invoice',
    created,
    currency,
    status: isPaid ? 'paid' : 'open',
    amount_due: amount,
    amount_paid: isPaid ? amount : 0,
    attempt_count: 1,
    billing_reason: payment === session.payments[0] ? 'subscription_create' : 'subscription_cycle',
    status_transitions: { paid_at: isPaid ? created : null },
    parent: {
      type: 'subscription_details',
      subscription_details: {
        subscription: subscriptionId(session),
        metadata: session.details.innerMetadata,
      },
    },
  };
}

export function invoicePaymentView(payment: Payment): View<Stripe.InvoicePayment> {
  return {
    id: `inpay_${payment.id}`,
    object: 'invoice_payment',
    invoice: `in_${payment.id}`,
    status: payment.state === 'paid' ? 'paid' : 'open',
    payment: { type: 'payment_intent', payment_intent: `pi_${payment.id}` },
  };
}

export function subscriptionView(session: Session): View<Stripe.Subscription> {
  return {
    id: subscriptionId(session),
    object: 'subscription',
    status: session.subscription ? SUBSCRIPTION_STATUS[session.subscription] : 'incomplete',
    customer: customerId(session) ?? undefined,
    default_payment_method: session.details.usesCustomersCard ? null : 'pm_standin',
    metadata: session.details.innerMetadata,
  };
}
