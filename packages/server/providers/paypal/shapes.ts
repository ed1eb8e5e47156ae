/** The parts of PayPal's answers that we read. */
import { z } from 'zod';
import type { ProviderPayment, ProviderReversal } from '../types.ts';

/** A reversal's amount may be negative; only its size matters. */
export const centavos = z
  .string()
  .regex(/^-?\d+(\.\d{1,2})?$/)
  .transform((decimal) => Math.abs(Math.round(Number(decimal) * 100)));

export const money = z.object({ currency_code: z.string(), value: centavos });
export const links = z.array(z.object({ rel: z.string(), href: z.string() })).default([]);
export const instant = z.string().transform((time) => new Date(time).toISOString());
export const breakdown = z.object({ paypal_fee: money.optional() }).optional();
export const refund = z.object({
  id: z.string(),
  status: z.string().optional(),
  amount: money,
  seller_payable_breakdown: breakdown,
  create_time: instant.optional(),
  update_time: instant.optional(),
});

/** PayPal may leave a status out. Such a charge is neither paid nor declined. */
export const UNSTATED = 'UNSTATED';

/** What the capture of an order and the sale of a subscription have in common. */
export const chargeFields = z.object({
  id: z.string(),
  status: z.string().default(UNSTATED),
  status_details: z.object({ reason: z.string().optional() }).optional(),
});

type Money = z.output<typeof money>;
export type Charge = z.output<typeof chargeFields> & { amount: Money; fee?: Money; time: string };
export type Refund = z.output<typeof refund> & { isReversal?: boolean };

export const WHOLLY_RETURNED = ['REFUNDED', 'REVERSED'];

/** PayPal holds the money of a disputed payment, which is then pending again. */
const isDisputed = ({ status, status_details }: Charge): boolean =>
  status === 'PENDING' && ['BUYER_COMPLAINT', 'CHARGEBACK'].includes(status_details?.reason ?? '');

export const mayArrive = ({ status }: Charge): boolean => status === 'PENDING' || status === UNSTATED;

export const hasArrived = (charge: Charge): boolean =>
  ['COMPLETED', 'PARTIALLY_REFUNDED', ...WHOLLY_RETURNED].includes(charge.status) || isDisputed(charge);

/** PayPal shows a chargeback as one more refund. Only its event, which gives these IDs, tells them apart. */
export const markReversals = (refunds: Refund[], reversedIds: string[]): Refund[] =>
  refunds.map((each) => ({ ...each, isReversal: reversedIds.includes(each.id) }));

const hasFailed = ({ status }: Refund): boolean => status === 'FAILED' || status === 'CANCELLED';

const feeOn = (amount: Money, fee: Money | undefined): number | null =>
  fee?.currency_code === amount.currency_code ? fee.value : null;

function reversalsOf(each: Refund): ProviderReversal[] {
  const { id, amount, seller_payable_breakdown: stated, create_time, update_time } = each;
  // A refund's breakdown names a fee only when some of it comes back.
  const feeReturned = stated && !stated.paypal_fee ? 0 : feeOn(amount, stated?.paypal_fee);
  const made: ProviderReversal = {
    id,
    kind: each.isReversal ? 'lost_dispute' : 'refund',
    amount: amount.value,
    at: create_time ?? null,
    fee: feeReturned && -feeReturned,
  };
  if (!hasFailed(each)) return [made];
  return [made, { ...made, kind: 'refund_failed', at: update_time ?? null, fee: feeReturned }];
}

/** None if a part is said to be refunded but no refund is known: the ledger then keeps what it has. */
export function paymentsOf(charge: Charge, refunds: Refund[]): ProviderPayment[] {
  const { id, status, amount, time } = charge;
  const refunded = refunds
    .filter((each) => !hasFailed(each))
    .reduce((sum, each) => sum + each.amount.value, 0);
  if (!hasArrived(charge) || (status === 'PARTIALLY_REFUNDED' && refunded === 0)) return [];
  return [
    {
      id,
      channel: 'paypal',
      currency: amount.currency_code,
      gross: amount.value,
      net: WHOLLY_RETURNED.includes(status) ? 0 : Math.max(0, amount.value - refunded),
      fee: feeOn(amount, charge.fee),
      reversals: refunds.flatMap(reversalsOf),
      disputed: isDisputed(charge),
      paidAt: time,
    },
  ];
}
