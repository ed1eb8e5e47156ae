import type { Access } from './access.ts';

export const forests: Access = {
  tables: {
    'public.forests': { service: ['select'] },
  },
  functions: {
    'public.featured_forest': ['visitor', 'member', 'service'],
    'public.forest_page': ['visitor', 'member', 'service'],
    'public.forest_summary': ['visitor', 'member', 'service'],
    'public.public_forests': ['visitor', 'member', 'service'],
    'private.forest_of': [],
    'private.inherit_source': [],
    'private.forest_summary': [],
    'private.forest_trees': [],
    'private.is_readable': [],
    'private.takes_gifts': [],
  },
  buckets: { 'forest-pictures': 'public' },
};
