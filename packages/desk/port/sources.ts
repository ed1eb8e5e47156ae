import { forestKind } from '@arbolitos/domain/forests/shapes.ts';
import * as z from 'zod/mini';

const textOrNull = z.nullable(z.string());

const giftFiguresSchema = z.object({
  /** A monthly gift is one, however often it was paid. */
  gifts: z.number(),
  /** Those that were still paid for when the period ended. A code's trees count when it is used. */
  trees: z.number(),
  /** Less the period's refunds. A code counts when it is bought, and not again when it is used. */
  income: z.number(),
});
export type GiftFigures = z.infer<typeof giftFiguresSchema>;

/** Each list adds up to the period's total. Most trees first, and last the gifts with no forest or no source. */
export const giftSourcesSchema = z.object({
  byForest: z.array(
    z.object({
      forest: z.nullable(z.object({ id: z.string(), slug: z.string(), title: z.string(), kind: forestKind })),
      ...giftFiguresSchema.shape,
    }),
  ),
  bySource: z.array(
    z.object({
      utmSource: textOrNull,
      utmMedium: textOrNull,
      utmCampaign: textOrNull,
      referringSite: textOrNull,
      ...giftFiguresSchema.shape,
    }),
  ),
});
export type GiftSources = z.infer<typeof giftSourcesSchema>;

export interface SourcesDesk {
  /** Of the payments of those days in Mexico City, both included. Refusal: `invalid`, if it ends before it begins. */
  load(period?: { from?: string; to?: string }): Promise<GiftSources>;
}
