import type { Access } from './access.ts';

export const personalForests: Access = {
  tables: { 'private.forest_links': {}, 'private.personal_forests': {} },
  functions: {
    'public.close_personal_forest': ['service'],
    'public.confirm_personal_forest': ['service'],
    'public.edit_personal_forest': ['service'],
    'public.is_forest_requested': ['service'],
    'public.open_personal_forest': ['service'],
    'public.queue_forest_mail': ['service'],
    'public.read_personal_forest': ['service'],
    'public.send_forest_links': ['service'],
    'private.days_to_confirm': [],
    'private.drop_unconfirmed_forests': [],
    'private.erase_forests': [],
    'private.forest_mail_due': [],
    'private.forest_of_link': [],
    'private.forests_owned_by': [],
    'private.forests_with_mail_due': [],
    'private.forget_unconfirmed_forests': [],
    'private.has_link': [],
    'private.new_forest_link': [],
    'private.note_forests_planted': [],
    'private.owned_forest': [],
    'private.personal_slug': [],
    'private.told_forest_trees': [],
  },
};
