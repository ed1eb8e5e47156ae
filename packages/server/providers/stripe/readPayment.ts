import type { PaymentChannel } from '@arbolitos/domain/donations/kinds.ts';
import type Stripe from 'stripe';
import type { ProviderCharge, ProviderPayment, ProviderReversal } from '../types.ts';
import { all, expanded, instantOf } from './conventions.ts';

const CHANNELS: Record<string, PaymentChannel> = { oxxo: 'oxxo', customer_balance: 'spei' };
const REFUND_TRANSACTIONS = ['data.balance_transaction', 'data.failure_balance_transaction'];

const total = (items: { amount: number }[]): number => items.reduce((sum, { amount }) => sum + amount, 0);
const hasFailed = ({ status }: Stripe.Refund): boolean => status === 'failed' || status === 'canceled';

/** A fee is in the currency of the account's balance, which need not be that of the payment. */
function costOf(transaction: Stripe.BalanceTransaction | null, currency: string): ProviderCharge {
  return {
    fee: transaction?.currency === currency ? transaction.fee : null,
    balanceTransactionId: transaction?.id ?? null,
  };
}

function reversalsOfRefund(refund: Stripe.Refund): ProviderReversal[] {
  const { id, amount, currency } = refund;
  const departure = expanded(refund.balance_transaction);
  const made = { id, amount, at: instantOf(refund.created), ...costOf(departure, currency) };
  if (!hasFailed(refund)) return [{ ...made, kind: 'refund' }];
  // It was called off before any money moved.
  if (!departure) return [];
  const comeback = expanded(refund.failure_balance_transaction);
  const at = comeback && instantOf(comeback.created);
  return [
    { ...made, kind: 'refund' },
    { id, amount, at, ...costOf(comeback, currency), kind: 'refund_failed' },
  ];
}

/** A dispute does not say when it closed. Its event does, for the 30 days that Stripe lists it. */
async function closingOf(stripe: Stripe, { id, created }: Stripe.Dispute): Promise<string | null> {
  const events = await all(
    stripe.events.list({ type: 'charge.dispute.closed', created: { gte: created }, limit: 100 }),
  );
  const closing = events.find(
    (event) => event.type === 'charge.dispute.closed' && event.data.object.id === id,
  );
  return closing ? instantOf(closing.created) : null;
}

/** Its fee leaves when it opens, whatever the outcome. Its amount is only held until it is lost. */
async function reversalsOfDispute(stripe: Stripe, dispute: Stripe.Dispute): Promise<ProviderReversal[]> {
  const { id, amount, currency, balance_transactions: transactions } = dispute;
  const fees = transactions
    .filter(({ fee }) => fee !== 0)
    .map((transaction): ProviderReversal => ({
      id: transaction.id,
      kind: 'dispute_fee',
      amount: 0,
      at: instantOf(transaction.created),
      ...costOf(transaction, currency),
    }));
  if (dispute.status !== 'lost') return fees;
  const balanceTransactionId = transactions.find((transaction) => transaction.amount < 0)?.id ?? null;
  const at = await closingOf(stripe, dispute);
  return [...fees, { id, kind: 'lost_dispute', amount, at, fee: 0, balanceTransactionId }];
}

/** `charge` comes with its balance transaction expanded. */
export async function readPayment(
  stripe: Stripe,
  id: string,
  charge: Stripe.Charge,
  paidAt: number,
): Promise<ProviderPayment> {
  const filter = { charge: charge.id, limit: 100 };
  // A refund that failed is not in `amount_refunded`, so only the charge's own list tells of it.
  const hasRefunds = charge.amount_refunded > 0 || Boolean(charge.refunds?.data.length);
  const [refunds, disputes] = await Promise.all([
    hasRefunds ? all(stripe.refunds.list({ ...filter, expand: REFUND_TRANSACTIONS })) : [],
    charge.disputed ? all(stripe.disputes.list(filter)) : [],
  ]);
  const refunded = total(refunds.filter((refund) => !hasFailed(refund)));
  const lost = total(disputes.filter(({ status }) => status === 'lost'));
  const ofDisputes = await Promise.all(disputes.map((dispute) => reversalsOfDispute(stripe, dispute)));
  return {
    id,
    channel: CHANNELS[charge.payment_method_details?.type ?? ''] ?? 'card',
    currency: charge.currency.toUpperCase(),
    gross: charge.amount,
    net: Math.max(0, charge.amount - refunded - lost),
    ...costOf(expanded(charge.balance_transaction), charge.currency),
    reversals: [...refunds.toReversed().flatMap(reversalsOfRefund), ...ofDisputes.flat()],
    disputed: disputes.some(({ status }) => /needs_response$|under_review$/.test(status)),
    paidAt: instantOf(paidAt),
  };
}
