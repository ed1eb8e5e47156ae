import {
  payoutLineSchema,
  payoutOverviewSchema,
  payoutSchema,
  unpaidMovementSchema,
  type PayoutsDesk,
} from '../port/payouts.ts';
import type { Connection } from './Connection.ts';
import { amountSearchedFor } from './searchedFor.ts';

export function createPayouts({ call, list, one }: Connection): PayoutsDesk {
  const payouts = list('desk_payouts', payoutSchema);
  return {
    // The search goes along with its amount, because a bank's reference can be all digits too.
    list: (query = {}) =>
      payouts({ ...query, filter: { ...query.filter, amount: amountSearchedFor(query.search ?? '') } }),
    get: (id) => one('desk_payouts', payoutSchema, id),
    lines: list('desk_payout_lines', payoutLineSchema),
    unpaid: list('desk_unpaid_movements', unpaidMovementSchema),
    overview: () => call('desk_payout_overview', {}, payoutOverviewSchema),
  };
}
