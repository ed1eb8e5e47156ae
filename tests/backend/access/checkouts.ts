import type { Access } from './access.ts';

export const checkouts: Access = {
  functions: {
    'public.earlier_attempts': ['service'],
    'public.replace_attempts': ['service'],
    'private.attempts_of': [],
    'private.has_been_given': [],
    'private.is_given': [],
    'private.may_be_retried_by': [],
    'private.replacement_of': [],
    'private.repriced': [],
    'private.withdraw': [],
  },
};
