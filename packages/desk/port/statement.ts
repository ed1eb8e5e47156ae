import { paymentChannel, textOrNull } from '@arbolitos/domain/donations/shapes.ts';
import * as z from 'zod/mini';
import { namedForestSchema } from './forests.ts';
import { MOVEMENT_KINDS, movementSchema, PURPOSES } from './ledger.ts';

const totalsSchema = z.object({
  count: z.number(),
  /** Money in less money out, before fees. */
  gross: z.number(),
  /** The fees that are known. */
  fee: z.number(),
  /** `gross` less `fee`, so it can still fall while `unknownFees` is above 0. */
  net: z.number(),
  /** How many of the lines have no fee yet. */
  unknownFees: z.number(),
});
export type LedgerTotals = z.infer<typeof totalsSchema>;

const totalsBy = <Shape extends z.core.$ZodShape>(shape: Shape) =>
  z.array(z.object({ ...shape, ...totalsSchema.shape }));

export const statementSchema = z.object({
  /** `2026-08`, in Mexico City. */
  month: z.string(),
  hasEnded: z.boolean(),
  /** Of the month's lines in pesos. Its `gross` is the month's income on Today, and each list below adds up to it. */
  total: totalsSchema,
  byKind: totalsBy({ kind: z.enum(MOVEMENT_KINDS) }),
  byChannel: totalsBy({ channel: paymentChannel }),
  byPurpose: totalsBy({ purpose: z.enum(PURPOSES) }),
  byProject: totalsBy({ projectSlug: textOrNull }),
  byForest: totalsBy({ forest: z.nullable(namedForestSchema) }),
  /** Money that came in another currency. It is in no total. */
  otherCurrencies: totalsBy({ currency: z.string() }),
  /** How many of the month's lines have a day that is only a guess. */
  guessedDays: z.number(),
  /** The lines that were entered, reclassified or voided after the month ended: how many, their effect on `gross`, and the last 100. */
  lateChanges: z.object({ count: z.number(), gross: z.number(), lines: z.array(movementSchema) }),
  /** Trees that are paid for and have never been planted. `opening + given - planted - voided = closing`. */
  treesOwed: z.object({
    opening: z.number(),
    given: z.number(),
    planted: z.number(),
    voided: z.number(),
    closing: z.number(),
  }),
  /** Money on gift codes. `opening + issued - spent - ended = closing`, where `ended` is expired, cancelled or refunded. */
  unspentCodes: z.object({
    opening: z.number(),
    issued: z.number(),
    spent: z.number(),
    ended: z.number(),
    closing: z.number(),
  }),
});
export type Statement = z.infer<typeof statementSchema>;
