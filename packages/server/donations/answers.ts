/** The answers of SQL that only the functions read. Those that reach a page are in the domain's shapes. */
import * as shapes from '@arbolitos/domain/donations/shapes.ts';
import * as z from 'zod/mini';

/** The columns of `donations` that the functions read. */
export const donationRow = z.object({
  id: z.string(),
  confirmation_id: z.string(),
  receipt_token: z.string(),
  kind: shapes.donationKind,
  method: shapes.donationMethod,
  amount: z.number(),
  tree_price: z.number(),
  is_present: z.boolean(),
  checkout_status: z.enum(['open', 'waiting', 'complete', 'failed', 'expired']),
  checkout_id: shapes.textOrNull,
  checkout_url: shapes.textOrNull,
  checkout_attempt: z.number(),
  subscription_id: shapes.textOrNull,
  subscription_status: z.nullable(shapes.subscriptionStatus),
  withdrawn_at: shapes.textOrNull,
  revision: z.number(),
});
export type DonationRow = z.infer<typeof donationRow>;

export const startAnswer = z.union([
  z.object({ donation: donationRow }),
  z.object({
    refusal: z.enum(['key_spent', 'gift_code_unknown', 'gift_code_expired', 'gift_code_cancelled']),
  }),
  z.object({ refusal: z.literal('gift_code_insufficient'), balance: z.number() }),
  /** With the prices of a gift code. Without them, today's hold. */
  z.object({
    refusal: z.literal('price_changed'),
    prices: z.optional(z.object({ tree: z.number(), photo: z.number() })),
    detour: z.optional(
      z.object({ projectSlug: z.optional(z.string()), hasOwnForest: z.optional(z.boolean()) }),
    ),
  }),
]);

export const checkoutAnswer = z.nullable(z.object({ id: z.string(), url: z.string() }));

/** Whether another attempt has made this gift already, and the IDs of those whose checkouts must close. */
export const attemptsAnswer = z.object({ isGiven: z.boolean(), open: z.array(z.string()) });
