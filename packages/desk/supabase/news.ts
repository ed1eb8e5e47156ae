import * as z from 'zod/mini';
import { newsAudienceSchema, type NewsDesk } from '../port/news.ts';
import type { Connection } from './Connection.ts';

export function createNews({ call }: Connection): NewsDesk {
  return {
    audience: () => call('desk_news_audience', {}, newsAudienceSchema),
    send: (message) => call('desk_send_news', { message }, z.number()),
  };
}
