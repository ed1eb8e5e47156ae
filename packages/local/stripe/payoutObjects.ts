import { dayInMexico } from '@arbolitos/domain/dates.ts';
import type Stripe from 'stripe';
import { entryInPesos } from './balance.ts';
import { seconds } from './protocol.ts';

export interface StoredPayout {
  id: string;
  createdAt: number;
  centavos: number;
  isAutomatic: boolean;
  status: 'pending' | 'paid' | 'failed';
  failedAt?: number;
  /** Empty for a manual payout, whose own transaction goes into the next automatic one. */
  transactionIds: string[];
}

const keyOf = ({ id }: StoredPayout): string => id.replace('po_', '');

/** The money that left the balance and, if the payout failed, its return. */
export function payoutTransactions(payout: StoredPayout): Stripe.BalanceTransaction[] {
  const { id: source, centavos, createdAt, failedAt } = payout;
  const id = `txn_${keyOf(payout)}`;
  const departure = entryInPesos({
    id,
    source,
    type: 'payout',
    reporting_category: 'payout',
    amount: -centavos,
    at: createdAt,
  });
  if (failedAt === undefined) return [departure];
  const comeback = entryInPesos({
    id: `${id}F`,
    source,
    type: 'payout_failure',
    reporting_category: 'payout_reversal',
    amount: centavos,
    at: failedAt,
  });
  return [departure, comeback];
}

/** It arrives on the day on which it was made. */
export function payoutView(payout: StoredPayout): Partial<Stripe.Payout> & { id: string; created: number } {
  const { id, centavos, createdAt, isAutomatic, status } = payout;
  const [departure, comeback] = payoutTransactions(payout);
  const isPending = status === 'pending';
  const reconciliation = isPending ? 'in_progress' : 'completed';
  return {
    id,
    object: 'payout',
    amount: centavos,
    currency: 'mxn',
    status,
    automatic: isAutomatic,
    reconciliation_status: isAutomatic ? reconciliation : 'not_applicable',
    created: seconds(createdAt),
    arrival_date: seconds(Date.parse(dayInMexico(new Date(createdAt)))),
    statement_descriptor: 'STRIPE',
    trace_id: isPending
      ? { status: 'pending', value: null }
      : { status: 'supported', value: `SPEI${keyOf(payout)}` },
    balance_transaction: departure?.id ?? null,
    failure_balance_transaction: comeback?.id ?? null,
    failure_code: comeback ? 'account_closed' : null,
    failure_message: comeback ? 'The bank account has been closed.' : null,
  };
}
