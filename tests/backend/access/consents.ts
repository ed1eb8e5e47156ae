import type { Access } from './access.ts';

export const consents: Access = {
  tables: { 'private.consents': {} },
  functions: {
    'public.desk_consents': ['staff'],
    'public.desk_withdraw_consent': ['staff'],
    'public.set_consent': ['service'],
    'private.ask_donor_again': [],
    'private.ask_for_consent': [],
    'private.ask_payer': [],
    'private.ask_sender': [],
    'private.days_to_consent': [],
    'private.drop_consent_request': [],
    'private.forget_lapsed_consents': [],
    'private.has_lapsed': [],
  },
};
