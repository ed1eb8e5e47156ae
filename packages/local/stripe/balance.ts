/** What each movement of money does to the account's balance, which is kept in pesos. */
import type Stripe from 'stripe';
import { paidAt, type Checkout, type Payment, type Refund } from '../payments/checkout.ts';
import { feeOf, type Fee } from '../payments/fees.ts';
import { seconds } from './protocol.ts';

type Transaction = Stripe.BalanceTransaction;
type Entry = Pick<Transaction, 'id' | 'type' | 'reporting_category' | 'source' | 'amount'> & {
  at?: number;
  fee?: Fee;
  description?: string;
};

/** Pesos for one unit of any other currency. */
const EXCHANGE_RATE = 20;

const inPesos = ({ currency }: Payment, amount: number): number =>
  currency === 'MXN' ? amount : amount * EXCHANGE_RATE;

function feeDetails({ commission, iva }: Fee): Transaction['fee_details'] {
  const shared = { application: null, currency: 'mxn' };
  return [
    { ...shared, type: 'stripe_fee', description: 'Stripe processing fees', amount: commission },
    { ...shared, type: 'tax', description: 'IVA', amount: iva },
  ];
}

export function entryInPesos({ at, fee, amount, ...entry }: Entry & { at: number }): Transaction {
  return {
    description: null,
    ...entry,
    object: 'balance_transaction',
    amount,
    fee: fee?.total ?? 0,
    fee_details: fee ? feeDetails(fee) : [],
    net: amount - (fee?.total ?? 0),
    currency: 'mxn',
    exchange_rate: null,
    created: seconds(at),
    available_on: seconds(at),
    status: 'available',
    balance_type: 'payments',
  };
}

function transaction(payment: Payment, { at = paidAt(payment), amount, ...entry }: Entry): Transaction {
  return {
    ...entryInPesos({ ...entry, at, amount: inPesos(payment, amount) }),
    exchange_rate: payment.currency === 'MXN' ? null : EXCHANGE_RATE,
  };
}

export function chargeTransaction(payment: Payment): Transaction | undefined {
  if (payment.state !== 'paid' || payment.isFeeDelayed) return undefined;
  return transaction(payment, {
    id: `txn_${payment.id}`,
    type: payment.method === 'card' ? 'charge' : 'payment',
    reporting_category: 'charge',
    source: `ch_${payment.id}`,
    amount: payment.centavos,
    fee: feeOf(payment.method, inPesos(payment, payment.centavos)),
  });
}

/** The money that left and, if the refund failed, its return. Stripe keeps the payment's fee. */
export function refundTransactions(payment: Payment, refund: Refund): Transaction[] {
  const source = `re_${refund.id}`;
  const departure = transaction(payment, {
    id: `txn_${refund.id}`,
    type: payment.method === 'card' ? 'refund' : 'payment_refund',
    reporting_category: 'refund',
    source,
    amount: -refund.centavos,
    at: refund.createdAt,
  });
  if (!refund.failed) return [departure];
  const comeback = transaction(payment, {
    id: `txn_${refund.id}F`,
    type: 'refund_failure',
    reporting_category: 'refund_failure',
    source,
    amount: refund.centavos,
    at: refund.failedAt,
  });
  return [departure, comeback];
}

/** A dispute withdraws its amount and a fee when it opens. Winning it brings back the amount alone. */
export function disputeTransactions(payment: Payment): Transaction[] {
  if (!payment.dispute) return [];
  const amount = payment.disputedCentavos ?? payment.centavos;
  const shared = { type: 'adjustment', source: `dp_${payment.id}` } as const;
  const withdrawal = transaction(payment, {
    ...shared,
    id: `txn_${payment.id}D`,
    reporting_category: 'dispute',
    amount: -amount,
    fee: feeOf('dispute', amount),
    at: payment.disputedAt,
  });
  if (payment.dispute !== 'won') return [withdrawal];
  const reinstatement = transaction(payment, {
    ...shared,
    id: `txn_${payment.id}W`,
    reporting_category: 'dispute_reversal',
    amount,
    at: payment.disputeClosedAt,
  });
  return [withdrawal, reinstatement];
}

/** Every balance transaction of these checkouts, oldest first. */
export function balanceTransactions(checkouts: Checkout[]): Transaction[] {
  return checkouts
    .flatMap(({ payments }) => payments)
    .flatMap((payment) => [
      chargeTransaction(payment) ?? [],
      ...payment.refunds.map((refund) => refundTransactions(payment, refund)),
      disputeTransactions(payment),
    ])
    .flat()
    .sort((a, b) => a.created - b.created);
}
