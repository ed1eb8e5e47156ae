import * as z from 'zod/mini';

/** How many donors one call mails. The database repeats it. */
export const NEWS_AT_ONCE = 2000;

/** Donors with a tree whose planting has been counted or visited since their last news. */
export const newsAudienceSchema = z.object({
  ready: z.number(),
  /** They got news in the last three months. */
  tooSoon: z.number(),
  /** When the first of those can get it again. */
  nextFrom: z.nullable(z.string()),
  /** They are held back until they have been told of a dead tree. */
  untold: z.number(),
  stopped: z.number(),
  lastSentAt: z.nullable(z.string()),
});
export type NewsAudience = z.infer<typeof newsAudienceSchema>;

export interface NewsDesk {
  audience(): Promise<NewsAudience>;
  /** Mails the donors who are ready, and gives how many. `message` may be blank. */
  send(message: string): Promise<number>;
}
