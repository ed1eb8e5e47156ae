import { language, textOrNull } from '@arbolitos/domain/donations/shapes.ts';
import * as z from 'zod/mini';
import type { List } from './list.ts';

/** Somebody's confirmed consent to the organisation's updates. */
export const consentSchema = z.object({
  id: z.string(),
  email: z.string(),
  language,
  /** The form on which the box was ticked. */
  source: z.enum(['donation', 'message']),
  /** Of the privacy notice at that time. */
  noticeVersion: textOrNull,
  confirmedAt: z.string(),
});
export type Consent = z.infer<typeof consentSchema>;

export interface ConsentsDesk {
  /** Only those that are confirmed and not withdrawn. Searches the e-mail. */
  list: List<Consent>;
  /** Only the person can give it again. */
  withdraw(id: string): Promise<void>;
}
