import type { Access } from './access.ts';

export const members: Access = {
  tables: { 'private.member_links': {} },
  functions: {
    'public.desk_invite_member': ['admin'],
    'public.desk_members': ['admin'],
    'public.desk_remove_member': ['admin'],
    'public.desk_resend_invitation': ['admin'],
    'public.desk_set_member_role': ['admin'],
    'public.desk_withdraw_invitation': ['admin'],
    'public.hold_member_link': ['service'],
    'public.read_member_link': ['service'],
    'public.release_member_link': ['service'],
    'public.send_password_link': ['service'],
    'public.set_staff_role': ['service'],
    'public.use_member_link': ['service'],
    'private.is_admin': ['member'],
    'private.drop_mail_of_link': [],
    'private.hash_of': [],
    'private.invite': [],
    'private.is_last_admin': [],
    'private.live_link': [],
    'private.lock_members': [],
    'private.lock_members_as_admin': [],
    'private.mail_member_link': [],
  },
};
