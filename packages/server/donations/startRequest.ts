import type { StartDonationRequest } from '@arbolitos/domain/donations/api.ts';
import { eachDetail } from '@arbolitos/domain/donations/details.ts';
import { donationChecks } from '@arbolitos/domain/donations/fields.ts';
import { DONOR_TYPES, PAYMENT_METHODS } from '@arbolitos/domain/donations/kinds.ts';
import { MAX_ONLINE_AMOUNT, PHOTO_COUNT, TREE_COUNT } from '@arbolitos/domain/donations/pledge.ts';
import { cleanSourcePart } from '@arbolitos/domain/donations/source.ts';
import { normalizeEmail } from '@arbolitos/domain/fields/email.ts';
import { cleanLine } from '@arbolitos/domain/fields/text.ts';
import { FOREST_SLUG_MAX_LENGTH } from '@arbolitos/domain/forests/limits.ts';
import { z } from 'zod';
import { checked, languageField, tokenField } from '../core/fields.ts';
import { presentOrder } from './present.ts';
import { projectName } from './projects.ts';

export const emailField = checked(donationChecks.email, normalizeEmail);

const pledge = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('tree'), treeCount: z.int().min(1).max(TREE_COUNT.max) }),
  z.object({
    kind: z.literal('photo'),
    treeNames: z.array(checked(donationChecks.treeName)).min(PHOTO_COUNT.min).max(PHOTO_COUNT.max),
  }),
  z.object({ kind: z.enum(['single', 'monthly']), amount: z.int().positive().multipleOf(100) }),
]);

const sourcePart = z.string().transform(cleanSourcePart).optional();
const source = z.object({ source: sourcePart, medium: sourcePart, campaign: sourcePart, site: sourcePart });

/** The browser sets no price and no total: `shownPrice` is only compared, and any other is dropped. */
export const startRequest = z.object({
  idempotencyKey: z.guid(),
  language: languageField,
  method: z.enum(PAYMENT_METHODS),
  giftCode: z.string().optional(),
  shownPrice: z.int().positive().max(MAX_ONLINE_AMOUNT).optional(),
  forest: z.string().max(FOREST_SLUG_MAX_LENGTH).transform(cleanLine).optional(),
  // A strange link must not cost a gift.
  source: source.optional().catch(undefined),
  asksForDetour: z.boolean().optional(),
  wantsUpdates: z.boolean().optional(),
  replaces: tokenField.optional(),
  pledge,
  present: presentOrder.optional(),
  donor: z.object({
    email: emailField,
    firstName: checked(donationChecks.firstName),
    lastName: checked(donationChecks.lastName),
    phone: checked(donationChecks.phone).optional(),
  }),
  projectSlug: checked((slug) => (slug === '' || projectName(slug, 'es') ? undefined : 'invalid')).optional(),
  ...eachDetail((detail) => checked(donationChecks[detail]).optional()),
  listing: z
    .object({ publicName: checked(donationChecks.publicName), donorType: z.enum(DONOR_TYPES) })
    .optional(),
}) satisfies z.ZodType<StartDonationRequest>;
