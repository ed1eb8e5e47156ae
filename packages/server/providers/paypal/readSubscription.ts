import { DAY_MS } from '@arbolitos/domain/dates.ts';
import type { SubscriptionStatus } from '@arbolitos/domain/donations/kinds.ts';
import { z } from 'zod';
import type { ProviderEvent, ProviderState, ReadOptions } from '../types.ts';
import { EVENTS_PATH, listAll, takeBacksOf } from './lists.ts';
import { nullIfMissing, type PayPalApi } from './PayPalApi.ts';
import {
  centavos,
  chargeFields,
  hasArrived,
  instant,
  markReversals,
  mayArrive,
  money,
  paymentsOf,
  refund,
  UNSTATED,
  WHOLLY_RETURNED,
} from './shapes.ts';
import type { Charge, Refund } from './shapes.ts';

/** How far a subscription's time for a payment may be from its transaction's. */
const SAME_PAYMENT_MS = 3_600_000;
const REFUNDED = 'PAYMENT.SALE.REFUNDED';
const REVERSED = 'PAYMENT.SALE.REVERSED';

const subscriptionShape = z.object({
  status: z.string(),
  create_time: instant,
  billing_info: z
    .object({
      failed_payments_count: z.number(),
      last_payment: z.object({ time: instant }).optional(),
      last_failed_payment: z.object({ time: instant }).optional(),
    })
    .optional(),
});

const transaction = chargeFields
  .extend({
    amount_with_breakdown: z.object({ gross_amount: money, fee_amount: money.optional() }),
    time: instant,
  })
  .transform(({ amount_with_breakdown, ...fields }) => ({
    ...fields,
    amount: amount_with_breakdown.gross_amount,
    fee: amount_with_breakdown.fee_amount,
  }));

const saleEvent = z
  .object({
    resource: z.object({
      id: z.string(),
      amount: z.object({ total: centavos, currency: z.string() }),
      create_time: instant,
    }),
  })
  .transform(({ resource: { id, amount, create_time } }): Charge => ({
    id,
    status: 'COMPLETED',
    amount: { value: amount.total, currency_code: amount.currency },
    time: create_time,
  }));

/** A subscription's transactions do not say how much was refunded. Its events lead to the refunds, which do. */
async function refundsOf(api: PayPalApi, saleId: string, known: string[] = []): Promise<Refund[]> {
  const ofSale = async (type: string): Promise<string[]> =>
    (await takeBacksOf(api, type)).filter(({ sale_id }) => sale_id === saleId).map(({ id }) => id);
  const [refunded, reversed] = await Promise.all([ofSale(REFUNDED), ofSale(REVERSED)]);
  const ids = new Set([...known, ...refunded, ...reversed]);
  const refunds = await Promise.all(
    [...ids].map((id) =>
      api.get(`/v2/payments/refunds/${encodeURIComponent(id)}`, refund).catch(nullIfMissing),
    ),
  );
  return markReversals(
    refunds.filter((each) => each !== null),
    reversed,
  );
}

async function salesOf(
  api: PayPalApi,
  path: string,
  { create_time: since, billing_info }: z.output<typeof subscriptionShape>,
  event?: ProviderEvent,
): Promise<Charge[]> {
  const until = Math.max(Date.now(), Date.parse(billing_info?.last_payment?.time ?? since));
  // A day's margin on either side allows for the two clocks to differ.
  const period = {
    start_time: new Date(Date.parse(since) - DAY_MS).toISOString(),
    end_time: new Date(until + DAY_MS).toISOString(),
  };
  const sales: Charge[] = await listAll(api, `${path}/transactions`, period, ['transactions', transaction]);
  // The list can be minutes behind the event.
  if (event?.type === 'PAYMENT.SALE.COMPLETED' && !sales.some(({ id }) => id === event.paymentId)) {
    sales.push(await api.get(`${EVENTS_PATH}/${encodeURIComponent(event.id)}`, saleEvent));
  }
  return sales.sort((a, b) => a.time.localeCompare(b.time));
}

/** The sale that the subscription calls its last payment, which it names only by its time. */
function lastPaid(sales: Charge[], { billing_info }: z.output<typeof subscriptionShape>): Charge | undefined {
  const paidAt = billing_info?.last_payment?.time;
  if (!paidAt) return undefined;
  const gap = ({ time }: Charge): number => Math.abs(Date.parse(time) - Date.parse(paidAt));
  return sales.filter((sale) => gap(sale) < SAME_PAYMENT_MS).sort((a, b) => gap(a) - gap(b))[0];
}

function statusOf({ status, billing_info }: z.output<typeof subscriptionShape>): SubscriptionStatus {
  if (status === 'CANCELLED' || status === 'EXPIRED') return 'cancelled';
  const {
    failed_payments_count: failures,
    last_failed_payment: failed,
    last_payment: paid,
  } = billing_info ?? {};
  // PayPal counts a failure only once its retries are spent, which takes ten days.
  const isRetrying = failed && failed.time > (paid?.time ?? '');
  return status === 'SUSPENDED' || failures || isRetrying ? 'past_due' : 'active';
}

export async function readSubscription(
  api: PayPalApi,
  id: string,
  { event, knownRefunds }: ReadOptions,
): Promise<ProviderState> {
  const path = `/v1/billing/subscriptions/${encodeURIComponent(id)}`;
  const subscription = await api
    .get(`${path}?fields=last_failed_payment`, subscriptionShape)
    .catch(nullIfMissing);
  if (!subscription || subscription.status === 'APPROVAL_PENDING') {
    return { checkout: subscription ? 'open' : 'expired', payments: [], voucher: null, subscription: null };
  }

  const sales = await salesOf(api, path, subscription, event);
  const last = lastPaid(sales, subscription);
  const payments = await Promise.all(
    sales.map(async (listed) => {
      // The list may still call a sale completed after its refund.
      const known = knownRefunds?.get(listed.id);
      const news = event?.paymentId === listed.id ? event.type : '';
      const isTakenBack = known || news === REFUNDED || news === REVERSED;
      const isVouchedFor = isTakenBack || news === 'PAYMENT.SALE.COMPLETED' || listed === last;
      const sale = listed.status === UNSTATED && isVouchedFor ? { ...listed, status: 'COMPLETED' } : listed;
      const mayHaveRefunds =
        isTakenBack ||
        ['PARTIALLY_REFUNDED', ...WHOLLY_RETURNED, 'PENDING', UNSTATED].includes(listed.status);
      if (!mayHaveRefunds || !hasArrived(sale)) return paymentsOf(sale, []);
      const refunds = await refundsOf(api, sale.id, known);
      const refundIds = refunds.map((each) => each.id);
      return paymentsOf(sale, refunds).map((payment) => ({ ...payment, refundIds }));
    }),
  );

  const status = statusOf(subscription);
  const hasPaid = sales.some(hasArrived) || payments.flat().length > 0;
  const mayStillPay =
    sales.some(mayArrive) ||
    subscription.billing_info?.last_payment ||
    (status !== 'cancelled' && sales.length === 0);
  const withoutPayment = mayStillPay ? 'waiting' : 'failed';
  const failedAt = subscription.billing_info?.last_failed_payment?.time ?? null;
  return {
    checkout: hasPaid ? 'complete' : withoutPayment,
    payments: payments.flat(),
    voucher: null,
    subscription: { id, status, failedRenewalId: hasPaid && status === 'past_due' ? failedAt : null },
  };
}
