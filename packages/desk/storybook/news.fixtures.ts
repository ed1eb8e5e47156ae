import type { NewsDesk } from '../port/news.ts';

export function fakeNews(): NewsDesk {
  return {} as NewsDesk;
}
