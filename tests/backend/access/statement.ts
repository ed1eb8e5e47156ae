import type { Access } from './access.ts';

export const statement: Access = {
  functions: {
    'public.desk_statement': ['staff'],
    'private.late_changes': [],
    'private.ledger_totals': [],
    'private.roll_forward': [],
  },
};
