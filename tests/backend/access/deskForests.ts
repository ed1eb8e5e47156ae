import type { Access } from './access.ts';

export const deskForests: Access = {
  tables: {},
  functions: {
    'public.desk_forests': ['staff'],
    'public.desk_save_forest': ['staff'],
    'private.add_forest': [],
    'private.audit_forest': [],
    'private.awaits_review': [],
    'private.correct_forest': [],
    'private.desk_forest': [],
    'private.forest_details': [],
    'private.forest_with': [],
    'private.forget_review': [],
  },
};
