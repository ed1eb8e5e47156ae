import type { Access } from './access.ts';

export const sheets: Access = {
  functions: {
    'private.gather_imported': [],
    'private.scatter_imported': [],
    'private.compare_measures': [],
    'private.life_visited': [],
    'private.judge_visit': [],
    'private.judge_visits': [],
    'private.apply_visits': [],
    'private.first_seedling': [],
    'private.match_history_details': [],
    'private.judge_details': [],
    'private.detail_history': [],
    'private.judge_distances': [],
  },
};
