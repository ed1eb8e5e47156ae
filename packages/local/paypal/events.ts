import { randomKey, type Payment } from '../payments/checkout.ts';
import type { Change, PaymentChange } from '../payments/Simulator.ts';
import type { WebhookEvent } from '../payments/Webhooks.ts';
import {
  captureView,
  instant,
  orderView,
  refundsOf,
  refundViews,
  saleView,
  subscriptionView,
  type Agreement,
  type View,
} from './objects.ts';

type Resources = Record<string, View | undefined>;

const ENDINGS = { paid: 'COMPLETED', pending: 'PENDING', failed: 'DENIED' };

function paymentResources(
  agreement: Agreement,
  kind: PaymentChange,
  payment: Payment,
  baseUrl: string,
): Resources {
  const { monthly } = agreement;
  const prefix = monthly ? 'PAYMENT.SALE' : 'PAYMENT.CAPTURE';
  const capture = {
    ...captureView(agreement, payment),
    supplementary_data: { related_ids: { order_id: agreement.id } },
  };
  const charge = {
    [`${prefix}.${ENDINGS[payment.state]}`]: monthly ? saleView(agreement, payment) : capture,
  };
  const refund = refundViews(agreement, payment, baseUrl).at(-1);
  const takeBack = monthly ? { id: refundsOf(payment).at(-1)?.id, sale_id: payment.id } : refund;
  const dispute = {
    dispute_id: `PP-D-${payment.id}`,
    disputed_transactions: [{ seller_transaction_id: payment.id, custom: agreement.reference }],
  };
  switch (kind) {
    case 'completed':
      return {
        ...(monthly && { 'BILLING.SUBSCRIPTION.ACTIVATED': subscriptionView(agreement, baseUrl) }),
        ...charge,
      };
    case 'settled':
    case 'lapsed':
    case 'renewed':
      return charge;
    case 'feeStated':
      return {};
    case 'renewalFailed':
      return { 'BILLING.SUBSCRIPTION.PAYMENT.FAILED': subscriptionView(agreement, baseUrl) };
    case 'refunded':
      return { [`${prefix}.REFUNDED`]: takeBack };
    case 'refundFailed':
      return { 'PAYMENT.REFUND.FAILED': refund };
    case 'disputed':
      return { 'CUSTOMER.DISPUTE.CREATED': dispute };
    case 'disputeClosed':
      return {
        ...(payment.dispute === 'lost' && { [`${prefix}.REVERSED`]: takeBack }),
        'CUSTOMER.DISPUTE.RESOLVED': dispute,
      };
  }
}

function resourcesOf(agreement: Agreement, { kind, payment }: Change, baseUrl: string): Resources {
  if (payment) return paymentResources(agreement, kind, payment, baseUrl);
  if (kind === 'approved') return { 'CHECKOUT.ORDER.APPROVED': orderView(agreement, baseUrl) };
  return kind === 'ended' ? { 'BILLING.SUBSCRIPTION.CANCELLED': subscriptionView(agreement, baseUrl) } : {};
}

export function paypalEvents(
  agreement: Agreement,
  change: Change,
  baseUrl: string,
  at: number,
): WebhookEvent[] {
  return Object.entries(resourcesOf(agreement, change, baseUrl)).map(([type, resource]) => {
    const id = `WH-${randomKey()}`;
    const event = { id, event_version: '1.0', create_time: instant(at), event_type: type, resource };
    return { id, type, body: JSON.stringify(event) };
  });
}
