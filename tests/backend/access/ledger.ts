import type { Access } from './access.ts';

export const ledger: Access = {
  tables: { 'public.movements': { service: ['select'] } },
  functions: {
    'public.desk_classify_income': ['staff'],
    'public.desk_record_income': ['staff'],
    'private.trees_paid_for': [],
    'public.desk_movements': ['staff'],
    'private.enter_corrected_payment': [],
    'private.enter_new_payments': [],
    'private.enter_reversal': [],
    'private.follow_provider': [],
    'private.income_of': [],
    'private.movement_json': [],
    'private.note_reclassified': [],
    'private.purpose_of': [],
    'private.unexplained': [],
    'private.void_movements': [],
  },
};
