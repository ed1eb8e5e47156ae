import type Stripe from 'stripe';
import { withinDeadline } from '../deadline.ts';
import {
  PAYOUT_STATUSES,
  type PayoutReader,
  type ProviderPage,
  type ProviderPayout,
  type ProviderPayoutLine,
} from '../payoutTypes.ts';
import { idOf, instantOf } from './conventions.ts';

const LINES: Record<string, ProviderPayout['lines']> = { completed: 'listed', not_applicable: 'never' };

function payoutOf(payout: Stripe.Payout): ProviderPayout {
  return {
    id: payout.id,
    amount: payout.amount,
    currency: payout.currency.toUpperCase(),
    status: PAYOUT_STATUSES.find((known) => known === payout.status) ?? 'pending',
    createdAt: instantOf(payout.created),
    // A day, written as its midnight in UTC. In Mexico City that is still the day before.
    arrivesOn: instantOf(payout.arrival_date).slice(0, 10),
    bankReference: payout.trace_id?.value ?? null,
    descriptor: payout.statement_descriptor,
    failure: payout.failure_message ?? payout.failure_code,
    lines: payout.automatic ? (LINES[payout.reconciliation_status] ?? 'awaited') : 'never',
  };
}

function lineOf(transaction: Stripe.BalanceTransaction): ProviderPayoutLine {
  const { id, reporting_category: category, source, description, created, amount, fee } = transaction;
  return {
    id,
    category,
    sourceId: source && idOf(source),
    // That of a charge is free text, which may name a person.
    description: ['fee', 'tax'].includes(category) ? description : null,
    at: instantOf(created),
    gross: amount,
    fee,
  };
}

const pageAfter = (after: string | null): Stripe.PaginationParams => ({
  limit: 100,
  ...(after && { starting_after: after }),
});

async function readPage<Listed extends { id: string }, Item>(
  request: Promise<Stripe.ApiList<Listed>>,
  itemOf: (listed: Listed) => Item,
): Promise<ProviderPage<Item>> {
  const { data, has_more } = await withinDeadline(request);
  return { items: data.map(itemOf), next: has_more ? data.at(-1)?.id : undefined };
}

export function payoutReader({ payouts, balanceTransactions }: Stripe): PayoutReader {
  return {
    get: async (id) => payoutOf(await withinDeadline(payouts.retrieve(id))),

    list: ({ since, after }) => {
      const period = since ? { created: { gte: Math.floor(Date.parse(since) / 1000) } } : {};
      return readPage(payouts.list({ ...period, ...pageAfter(after) }), payoutOf);
    },

    lines: async ({ payoutId, after }) => {
      const page = await readPage(
        balanceTransactions.list({ payout: payoutId, ...pageAfter(after) }),
        lineOf,
      );
      // Stripe lists the payout itself among what it holds.
      return { ...page, items: page.items.filter(({ sourceId }) => sourceId !== payoutId) };
    },
  };
}
