import type { Access } from './access.ts';

export const builds: Access = {
  tables: {
    'private.site_changes': {},
  },
  functions: {
    'public.forests_to_build': ['visitor', 'member', 'service'],
    'public.claim_site_build': ['service'],
    'public.end_site_build': ['service'],
    'public.site_build_status': ['service'],
    'private.built_part': [],
    'private.is_site_build_due': [],
    'private.note_article_change': [],
    'private.note_forest_change': [],
  },
};
