import { textOrNull } from '@arbolitos/domain/donations/shapes.ts';
import * as z from 'zod/mini';

const ownerLink = z.object({ forestId: z.string(), linkToken: z.string() });
const progress = z.extend(ownerLink, {
  slug: z.string(),
  title: z.string(),
  goal: z.number(),
  trees: z.number(),
});

/** The e-mails to the owner of a personal forest. */
export const FOREST_MAIL_PAYLOADS = {
  'forest-confirm': z.extend(ownerLink, { expiresInDays: z.number() }),
  /** An unconfirmed forest has no title here. */
  'forest-link': z.object({ forests: z.array(z.extend(ownerLink, { title: textOrNull })) }),
  'forest-first-gift': progress,
  'forest-goal': z.extend(progress, { isOpen: z.boolean() }),
  /** `planted` counts all the forest's plantings so far. */
  'forest-planted': z.extend(progress, { planted: z.number() }),
};
