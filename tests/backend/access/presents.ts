import type { Access } from './access.ts';

export const presents: Access = {
  tables: {
    'public.presents': { service: ['select'] },
  },
  functions: {
    'public.change_present': ['service'],
    'private.erase_presents': [],
    'private.follow_present_code': [],
    'private.follow_present_sender': [],
    'private.is_for_same_person': [],
    'private.lock_presents': [],
    'private.present_json': [],
    'private.present_mail_key': [],
    'private.present_time': [],
    'private.presents_about': [],
    'private.presents_of': [],
    'private.settle_present': [],
    'private.store_present': [],
    'private.take_back_refund': [],
    'private.tell_of_bounced_present': [],
    'private.trees_in_code': [],
    'private.write_present_mail': [],
  },
};
