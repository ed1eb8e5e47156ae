import { z } from 'zod';
import type { ProviderState } from '../types.ts';
import { takeBacksOf } from './lists.ts';
import { nullIfMissing, PayPalError, type PayPalApi } from './PayPalApi.ts';
import {
  breakdown,
  chargeFields,
  hasArrived,
  instant,
  markReversals,
  mayArrive,
  money,
  paymentsOf,
  refund,
} from './shapes.ts';

const capture = chargeFields
  .extend({ amount: money, seller_receivable_breakdown: breakdown, create_time: instant })
  .transform(({ create_time, seller_receivable_breakdown: stated, ...fields }) => ({
    ...fields,
    fee: stated?.paypal_fee,
    time: create_time,
  }));

const payments = z.object({ captures: z.array(capture).default([]), refunds: z.array(refund).default([]) });
const orderShape = z.object({
  status: z.string(),
  purchase_units: z.array(z.object({ payments: payments.optional() })),
});

type Order = z.output<typeof orderShape>;

const PAYER_MUST_ACT = ['INSTRUMENT_DECLINED', 'PAYER_ACTION_REQUIRED', 'ORDER_NOT_APPROVED'];
const BEING_CAPTURED = ['ORDER_ALREADY_CAPTURED', 'ORDER_COMPLETION_IN_PROGRESS'];

const unpaid = (checkout: ProviderState['checkout']): ProviderState => ({
  checkout,
  payments: [],
  voucher: null,
  subscription: null,
});

/** A COMPLETED order proves nothing: its capture may be pending or declined. */
async function stateOf(api: PayPalApi, order: Order | null): Promise<ProviderState> {
  // PayPal forgets an order that was never captured.
  if (!order || order.status === 'VOIDED') return unpaid('expired');
  const { captures = [], refunds = [] } = order.purchase_units[0]?.payments ?? {};
  const paid = captures.find(hasArrived);
  if (paid) {
    const reversed = refunds.length > 0 ? await takeBacksOf(api, 'PAYMENT.CAPTURE.REVERSED') : [];
    const marked = markReversals(
      refunds,
      reversed.map(({ id }) => id),
    );
    return { ...unpaid('complete'), payments: paymentsOf(paid, marked) };
  }
  if (captures.some(mayArrive)) return unpaid('waiting');
  return unpaid(captures.length > 0 ? 'failed' : 'open');
}

export async function readOrder(api: PayPalApi, id: string, mayCapture: boolean): Promise<ProviderState> {
  const path = `/v2/checkout/orders/${encodeURIComponent(id)}`;
  const read = (): Promise<Order | null> => api.get(path, orderShape).catch(nullIfMissing);
  const order = await read();
  if (order?.status !== 'APPROVED' || !mayCapture) return stateOf(api, order);

  try {
    // An order is captured once whatever the key, and a fixed one could replay a decline to a second card.
    return await stateOf(api, orderShape.parse(await api.post(`${path}/capture`, {}, crypto.randomUUID())));
  } catch (error) {
    if (!(error instanceof PayPalError) || ![409, 422].includes(error.status)) throw error;
    const issue = error.issue ?? '';
    if (PAYER_MUST_ACT.includes(issue)) return unpaid('open');
    const state = await stateOf(api, await read());
    if (state.checkout !== 'open') return state;
    // The webhook and the donor's return often race to capture.
    return unpaid(error.status === 409 || BEING_CAPTURED.includes(issue) ? 'waiting' : 'failed');
  }
}
