import type { Access } from './access.ts';

export const payouts: Access = {
  tables: {
    'public.payouts': { service: ['select'] },
    'public.payout_lines': { service: ['select'] },
    'private.movements_to_pay_out': {},
    'private.payout_search': {},
  },
  functions: {
    'public.claim_payout_lines': ['service'],
    'public.claim_payout_search': ['service'],
    'public.store_payout_lines': ['service'],
    'public.store_payout_search': ['service'],
    'public.store_payouts': ['service'],
    'public.desk_payout_lines': ['staff'],
    'public.desk_payout_overview': ['staff'],
    'public.desk_payouts': ['staff'],
    'public.desk_unpaid_movements': ['staff'],
    'private.are_payouts_due': [],
    'private.await_payout': [],
    'private.mismatch_cause': [],
    'private.payout_json': [],
    'private.payout_matches': [],
    'private.unpaid_movements': [],
  },
};
