import type { Access } from './access.ts';

export const news: Access = {
  tables: { 'private.news_readers': {} },
  functions: {
    'public.desk_news_audience': ['staff'],
    'public.desk_send_news': ['staff'],
    'public.set_tree_news': ['service'],
    'private.donors_with_news': [],
    'private.follow_news_reader': [],
    'private.mail_correction': [],
    'private.mail_deaths': [],
    'private.mail_news': [],
    'private.mail_revived': [],
    'private.mailable_trees': [],
  },
};
