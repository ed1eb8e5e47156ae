/** The JSON that SQL gives about a present. Public pages import only types from here. */
import * as z from 'zod/mini';

const textOrNull = z.nullable(z.string());

/** From `private.present_json`. Days are bare, and those of Mexico City. */
export const presentShape = z.object({
  /** Blank once the recipient is erased. */
  recipientName: z.string(),
  recipientEmail: textOrNull,
  message: textOrNull,
  sendOn: z.string(),
  sentOn: textOrNull,
  /** As bought. */
  treeCount: z.number(),
  /** Null until the money has arrived. */
  code: textOrNull,
  /** What the code can still plant. */
  treesLeft: z.number(),
  /** Centavos that were refunded although the code had spent them. */
  shortfall: z.number(),
  /**
   * What has become of the recipient's e-mail.
   * - `unpaid`: it waits for the money, whatever its day.
   * - `scheduled`: it waits for its day.
   * - `failed`: it bounced, or the mail service refused it.
   * - `stopped`: the code cannot pay for a tree, so it does not go.
   * - `erased`: the recipient's data is gone.
   */
  delivery: z.enum(['unpaid', 'scheduled', 'sending', 'sent', 'failed', 'stopped', 'erased']),
});
