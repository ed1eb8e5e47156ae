import type { NewsAudience, NewsDesk } from '../port/news.ts';

export function fakeNews(): NewsDesk {
  let audience: NewsAudience = {
    ready: 214,
    tooSoon: 38,
    nextFrom: '2025-07-02T18:00:00Z',
    untold: 2,
    stopped: 3,
    lastSentAt: '2025-04-02T18:00:00Z',
  };
  return {
    audience: async () => audience,
    async send() {
      const { ready } = audience;
      audience = { ...audience, ready: 0, lastSentAt: new Date().toISOString() };
      return ready;
    },
  };
}
