import { addedLater } from '@arbolitos/domain/donations/shapes.ts';
import * as z from 'zod/mini';
import type { List } from './list.ts';

export const waitingSchema = z.object({
  count: z.number(),
  /** When the oldest began to wait. Null when there is none. */
  since: z.nullable(z.string()),
});
export type Waiting = z.infer<typeof waitingSchema>;

const monthFiguresSchema = z.object({
  /** `2026-08`, in Mexico City. */
  month: z.string(),
  /** Net of refunds. Gift codes count when bought, and not again when used. */
  income: z.number(),
  /** Less those refunded within the month: the statement's `treesOwed.given`. */
  treesDonated: z.number(),
  treesPlanted: z.number(),
});
export type MonthFigures = z.infer<typeof monthFiguresSchema>;

export const todaySchema = z.object({
  newMessages: waitingSchema,
  /** Reserved ones included. */
  treesToPlant: waitingSchema,
  photosOwed: waitingSchema,
  plantingsToNotify: waitingSchema,
  taxReceipts: waitingSchema,
  taxReceiptsToCancel: addedLater(waitingSchema),
  failedMail: waitingSchema,
  paymentsNeedingAttention: waitingSchema,
  /** Hourly limits that all visitors share, and how many each has turned away in the last day. */
  refusingLimits: addedLater(
    z.array(z.object({ bucket: z.string(), since: z.string(), refused: z.number() })),
  ),
  /** How many notices wait for room in the mail service's daily quota. */
  mailAwaitingQuota: addedLater(z.number()),
  /** The last twelve, oldest first, empty ones included. */
  months: z.array(monthFiguresSchema),
});
export type Today = z.infer<typeof todaySchema>;

export const failedMailSchema = z.object({
  id: z.string(),
  kind: z.string(),
  /** Null is the organisation. */
  recipient: z.nullable(z.string()),
  /** `retrying`: unsent after several attempts, and still tried every hour. */
  status: z.enum(['failed', 'retrying']),
  /** The service took it, and the recipient's server sent it back. */
  hasBounced: addedLater(z.boolean()),
  /** Its retention period is over and its text is gone, so it can only be discarded. */
  isPruned: addedLater(z.boolean()),
  attempts: z.number(),
  /** In the mail service's own words. */
  lastError: z.nullable(z.string()),
  createdAt: z.string(),
});
export type FailedMail = z.infer<typeof failedMailSchema>;

export interface TodayDesk {
  load(): Promise<Today>;
  /** Searches the recipient. */
  failedMail: List<FailedMail>;
  /** Refusal: `mail_outdated`. */
  retryMail(id: string): Promise<void>;
  /** Gives up on it. */
  discardMail(id: string): Promise<void>;
}
