import type { Access } from './access.ts';

export const statement: Access = {
  tables: { 'private.owed_parts': {} },
  functions: {
    'public.desk_statement': ['staff'],
    'private.all_owed': [],
    'private.counted_codes': [],
    'private.counted_first_plantings': [],
    'private.counted_owed': [],
    'private.counted_reversals': [],
    'private.date_code_switch': [],
    'private.figure_until': [],
    'private.late_changes': [],
    'private.ledger_totals': [],
    'private.month_of': [],
    'private.note_codes': [],
    'private.note_owed': [],
    'private.note_reversed': [],
    'private.recount_owed': [],
    'private.trees_owed': [],
    'private.unspent_codes': [],
  },
};
