import type { Access } from './access.ts';

export const donors: Access = {
  tables: {},
  functions: {
    'public.desk_donor': ['staff'],
    'public.desk_donor_mail': ['staff'],
    'public.desk_donors': ['staff'],
    'public.desk_lapsed_total': ['staff'],
    'public.desk_monthly_gifts': ['staff'],
    'public.desk_monthly_totals': ['staff'],
    'private.date_subscription_stop': [],
    'private.donations_of_donor': [],
    'private.donor_condition': [],
    'private.donor_summary': [],
    'private.donor_key': [],
    'private.is_lapsed': [],
    'private.is_listed_gift': [],
    'private.monthly_gift_json': [],
    'private.monthly_state': [],
    'private.stands_for_donor': [],
  },
};
