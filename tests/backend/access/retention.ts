import type { Access } from './access.ts';

export const retention: Access = {
  tables: {},
  functions: {
    'public.apply_retention': ['service'],
    'public.retention_minutes_overdue': ['service'],
    'private.audit_retention': [],
    'private.drop_pruned_mail': [],
    'private.erase_donors': [],
    'private.is_abandoned': [],
    'private.is_retention_due': [],
    'private.keep_links_while_waiting': [],
    'private.link_for': [],
    'private.prune_checkouts': [],
    'private.prune_logged_recipients': [],
    'private.prune_mail': [],
    'private.prune_messages': [],
    'private.with_links': [],
    'private.without_links': [],
  },
};
