import type { Access } from './access.ts';

export const fees: Access = {
  tables: { 'private.rereadings': {} },
  functions: {
    'public.apply_rereading': ['service'],
    'public.claim_rereadings': ['service'],
    'private.enter_fee': [],
    'private.has_incomplete_lines': [],
    'private.is_incomplete': [],
    'private.plan_rereading': [],
    'private.reread_incomplete_lines': [],
    'private.void_guesses': [],
  },
};
