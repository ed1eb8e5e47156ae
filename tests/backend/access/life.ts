import type { Access } from './access.ts';

export const life: Access = {
  tables: {
    'public.tree_lives': { service: ['select'] },
    'public.visits': { service: ['select'] },
    'public.planting_counts': { service: ['select'] },
  },
  functions: {
    'private.member_role': ['member'],
    'private.require_role': ['member'],
    'private.is_position': [],
    'private.keep_conditions': [],
  },
};
