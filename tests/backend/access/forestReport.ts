import type { Access } from './access.ts';

export const forestReport: Access = {
  functions: {
    'public.forest_report': ['service'],
    'private.credited_seedlings': [],
    'private.report_map': [],
    'private.report_plantings': [],
    'private.report_species': [],
    'private.report_total': [],
    'private.report_trees': [],
  },
};
