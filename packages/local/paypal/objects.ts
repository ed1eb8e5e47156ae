import { paidAt, refundedCentavos, type Checkout, type Payment, type Refund } from '../payments/checkout.ts';
import { feeOf, returnedByPayPal } from '../payments/fees.ts';

export const PLAN_ID = 'P-STANDINMONTHLY';

/** What the donor's bank does with the charge. */
export type Outcome = 'completed' | 'pending' | 'declined' | 'instrument-declined';

export interface PayPalDetails {
  outcome?: Outcome;
  /** Its charges come without their `status`, which PayPal's schemas make optional. */
  omitsStatus?: boolean;
}

/** An order or, when it is monthly, a subscription. */
export type Agreement = Checkout<PayPalDetails>;
export type View = Record<string, unknown>;

export const instant = (milliseconds: number): string => new Date(milliseconds).toISOString();
const decimal = (centavos: number): string => (centavos / 100).toFixed(2);

function money({ centavos, currency }: { centavos: number; currency: string }): View {
  return { currency_code: currency, value: decimal(centavos) };
}

/** A lost dispute takes back what was not refunded, and is shown as one more refund. */
export function refundsOf(payment: Payment): Refund[] {
  if (payment.dispute !== 'lost') return payment.refunds;
  const centavos = payment.centavos - refundedCentavos(payment);
  return [
    ...payment.refunds,
    { id: `${payment.id}R`, centavos, failed: false, createdAt: payment.disputeClosedAt },
  ];
}

/** PayPal's name for the fee differs between a capture and a subscription's transaction. */
function breakdown(currency: string, gross: number, feeName: string, fee: number): View {
  return {
    gross_amount: money({ centavos: gross, currency }),
    [feeName]: money({ centavos: fee, currency }),
    net_amount: money({ centavos: gross - fee, currency }),
  };
}

/** PayPal gives none while a payment is pending, which a disputed one is. */
function paymentBreakdown(payment: Payment, feeName: string): View | undefined {
  const { state, dispute, isFeeDelayed, currency, centavos } = payment;
  if (state !== 'paid' || dispute === 'open' || isFeeDelayed) return undefined;
  return breakdown(currency, centavos, feeName, feeOf('paypal', centavos).total);
}

function statusOf({ details }: Agreement, payment: Payment): View {
  if (details.omitsStatus) return {};
  if (payment.state === 'failed') return { status: 'DECLINED' };
  if (payment.state === 'pending') return { status: 'PENDING', status_details: { reason: 'PENDING_REVIEW' } };
  if (payment.dispute === 'open') return { status: 'PENDING', status_details: { reason: 'BUYER_COMPLAINT' } };
  const refunded = refundedCentavos(payment);
  if (payment.dispute === 'lost' || refunded === payment.centavos) return { status: 'REFUNDED' };
  return { status: refunded > 0 ? 'PARTIALLY_REFUNDED' : 'COMPLETED' };
}

export function captureView(order: Agreement, payment: Payment): View {
  return {
    id: payment.id,
    ...statusOf(order, payment),
    amount: money(payment),
    seller_receivable_breakdown: paymentBreakdown(payment, 'paypal_fee'),
    custom_id: order.reference,
    create_time: instant(payment.createdAt),
  };
}

export function refundViews(agreement: Agreement, payment: Payment, baseUrl: string): View[] {
  return refundsOf(payment).map((refund) => {
    const { id, centavos, failed, createdAt = paidAt(payment), failedAt = createdAt } = refund;
    const feeReturned = payment.refunds.includes(refund) ? returnedByPayPal(centavos) : 0;
    return {
      id,
      status: failed ? 'FAILED' : 'COMPLETED',
      amount: money({ centavos, currency: payment.currency }),
      seller_payable_breakdown: payment.isFeeDelayed
        ? undefined
        : breakdown(payment.currency, centavos, 'paypal_fee', feeReturned),
      custom_id: agreement.reference,
      create_time: instant(createdAt),
      update_time: instant(failedAt),
      links: [{ rel: 'up', method: 'GET', href: `${baseUrl}/v2/payments/captures/${payment.id}` }],
    };
  });
}

function approvalLinks({ id, state }: Agreement, rel: string, baseUrl: string): View[] {
  return state === 'open' ? [{ rel, method: 'GET', href: `${baseUrl}/pay/${id}` }] : [];
}

export function orderView(order: Agreement, baseUrl: string): View {
  const statuses = {
    open: 'PAYER_ACTION_REQUIRED',
    approved: 'APPROVED',
    complete: 'COMPLETED',
    expired: 'VOIDED',
  };
  const payments = order.payments.map((payment) => ({
    payments: { captures: [captureView(order, payment)], refunds: refundViews(order, payment, baseUrl) },
  }));
  return {
    id: order.id,
    intent: 'CAPTURE',
    status: statuses[order.state],
    create_time: instant(order.createdAt),
    purchase_units: [{ amount: money(order), custom_id: order.reference, ...payments[0] }],
    links: approvalLinks(order, 'payer-action', baseUrl),
  };
}

function billingInfo({ payments, currency }: Agreement, fields: string[]): View {
  const last = (state: Payment['state']): View | undefined => {
    const payment = payments.findLast((each) => each.state === state);
    return payment && { amount: money(payment), time: instant(payment.createdAt) };
  };
  return {
    outstanding_balance: money({ centavos: 0, currency }),
    failed_payments_count: payments.length - 1 - payments.findLastIndex(({ state }) => state !== 'failed'),
    last_payment: last('paid'),
    last_failed_payment: fields.includes('last_failed_payment') ? last('failed') : undefined,
  };
}

/** `fields` names what PayPal gives only on request. */
export function subscriptionView(agreement: Agreement, baseUrl: string, fields: string[] = []): View {
  const { id, subscription } = agreement;
  const statuses = { active: 'ACTIVE', overdue: 'ACTIVE', ended: 'CANCELLED' };
  return {
    id,
    plan_id: PLAN_ID,
    plan_overridden: true,
    status: subscription ? statuses[subscription] : 'APPROVAL_PENDING',
    custom_id: agreement.reference,
    // The clock may have been set back since it was made.
    create_time: instant(
      Math.min(agreement.createdAt, ...agreement.payments.map(({ createdAt }) => createdAt)),
    ),
    billing_info: subscription && billingInfo(agreement, fields),
    links: approvalLinks(agreement, 'approve', baseUrl),
  };
}

export function transactionView(subscription: Agreement, payment: Payment): View {
  return {
    id: payment.id,
    ...statusOf(subscription, payment),
    amount_with_breakdown: paymentBreakdown(payment, 'fee_amount') ?? { gross_amount: money(payment) },
    time: instant(payment.createdAt),
  };
}

/** A monthly payment, in the older shape that its events have. */
export function saleView(subscription: Agreement, payment: Payment): View {
  return {
    id: payment.id,
    billing_agreement_id: subscription.id,
    custom: subscription.reference,
    amount: { total: decimal(payment.centavos), currency: payment.currency },
    create_time: instant(payment.createdAt),
  };
}
