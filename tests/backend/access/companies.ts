import type { Access } from './access.ts';

export const companies: Access = {
  tables: { 'private.code_recipients': {} },
  functions: {
    'public.desk_correct_recipient': ['staff'],
    'public.desk_mail_codes': ['staff'],
    'public.desk_preview_code_mail': ['staff'],
    'private.code_detour': [],
    'private.codes_mailed_to': [],
    'private.drop_mail_of_expired_codes': [],
    'private.erase_code_recipient': [],
    'private.follow_mailed_code': [],
    'private.free_codes': [],
    'private.locked_batch': [],
    'private.mail_codes': [],
    'private.mailed_among': [],
    'private.project_of_batch': [],
    'private.recipient_json': [],
    'private.replace_code': [],
    'private.require_agreed_price': [],
  },
};
