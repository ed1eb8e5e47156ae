import type { NewsDesk } from '../port/news.ts';
import type { Connection } from './Connection.ts';

export function createNews(_connection: Connection): NewsDesk {
  return {} as NewsDesk;
}
