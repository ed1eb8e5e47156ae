/**
 * The JSON that SQL gives about donations and trees. Money is integer centavos; instants are ISO 8601.
 * Public pages import only types from here, so that they carry no zod.
 */
import * as z from 'zod/mini';
import { LANGUAGES } from '../language.ts';
import { treeLifeRow, treesOnMap, treeStatus } from '../life/shapes.ts';
import { presentShape } from '../presents/shapes.ts';
import { DONATION_KINDS, DONOR_TYPES, PAYMENT_METHODS } from './choices.ts';
import { eachDetail, type Detail } from './details.ts';

export const language = z.enum(LANGUAGES);
export const donationKind = z.enum(DONATION_KINDS);
export const donationMethod = z.enum([...PAYMENT_METHODS, 'offline']);
export const donorType = z.enum(DONOR_TYPES);
export const paymentChannel = z.enum(['card', 'oxxo', 'spei', 'paypal', 'gift', 'offline']);
export const subscriptionStatus = z.enum(['active', 'past_due', 'cancelled']);
export const donationStatus = z.enum([
  'pending',
  'waiting',
  'paid',
  'review',
  'failed',
  'expired',
  'refunded',
]);

export const textOrNull = z.nullable(z.string());

/** SQL must give it. Its type is optional, because apps written for the first release build records without it. */
export const addedLater = <Shape extends z.ZodMiniType>(shape: Shape): z.ZodMiniOptional<Shape> =>
  shape as never;

/** As with `addedLater`, only the first release's line is required by the types. */
const lines: {
  [Line in Detail]: Line extends 'dedication' ? typeof textOrNull : z.ZodMiniOptional<typeof textOrNull>;
} = eachDetail(() => textOrNull as never);

/** From `private.donation_details`: what a donor may add to a gift. */
export const donationDetails = z.object({ projectSlug: textOrNull, ...lines });

/** From `private.donation_json`: what the donor's pages and the desk both show. */
export const donationJson = z.object({
  ...donationDetails.shape,
  confirmationId: z.string(),
  /** For `receiptPath`: the donor's own page, with the certificate and the button that cancels a monthly gift. */
  receiptToken: z.string(),
  createdAt: z.string(),
  kind: donationKind,
  method: donationMethod,
  /** Of one payment. */
  amount: z.number(),
  /** Over all payments, without the voided ones. */
  treeCount: z.number(),
  /** Null unless a monthly gift has begun. */
  subscription: z.nullable(subscriptionStatus),
  /** Staff took it back as a mistake. Its status is `refunded`, but no money went back. */
  isCancelled: addedLater(z.boolean()),
  /** It buys a gift code for someone, and has no trees of its own. */
  present: addedLater(z.nullable(presentShape)),
});

export const pledge = z.union([
  z.object({ kind: z.literal('tree'), treeCount: z.number() }),
  z.object({ kind: z.literal('photo'), treeNames: z.array(z.string()) }),
  z.object({ kind: z.enum(['single', 'monthly']), amount: z.number() }),
]);

export const listing = z.object({ publicName: z.string(), donorType });

export const donor = z.object({
  email: z.string(),
  firstName: z.string(),
  lastName: z.string(),
  /** As typed; may be left out. */
  phone: z.optional(z.string()),
});

export const donationForm = z.object({
  pledge,
  donor,
  projectSlug: z.optional(z.string()),
  ...eachDetail(() => z.optional(z.string())),
  /** Present only when the donor opts in to the leaderboard. */
  listing: z.optional(listing),
});

export const voucher = z.object({
  channel: z.enum(['oxxo', 'spei']),
  /** The provider's page with the barcode or the bank details. */
  url: z.string(),
  /** OXXO's number, or the transfer's reference. */
  reference: textOrNull,
  clabe: textOrNull,
  /** Null where the provider sets no deadline. */
  expiresAt: textOrNull,
});

export const namedTree = z.object({
  /** `ARB-7K3M-9QX2`. */
  id: z.string(),
  name: textOrNull,
});

/** A tree as the database gives it, which does not know the address of its photo. */
export const treeRow = z.object({
  ...namedTree.shape,
  state: z.enum(['donated', 'planted']),
  /** A photo was paid for, whether or not it has been taken. */
  withPhoto: z.boolean(),
  projectSlug: textOrNull,
  donatedAt: z.string(),
  species: textOrNull,
  /** A bare day. */
  plantedOn: textOrNull,
  place: textOrNull,
  photoPath: textOrNull,
  /** The public name of a donor who opted in. */
  donorName: textOrNull,
});

/** From `private.public_tree`. It has no photo until the tree is planted. */
export const publicTreeRow = z.object({ ...treeRow.shape, status: addedLater(treeStatus) });

/** From `find_tree`. */
export const foundTreeRow = z.object({ ...publicTreeRow.shape, life: addedLater(treeLifeRow) });

export const leaderboard = z.record(donorType, z.array(z.object({ name: z.string(), trees: z.number() })));

export const paymentSummary = z.object({
  /** 1 for the first payment of a donation, 2 for its first renewal… */
  number: z.number(),
  paidAt: z.string(),
  channel: paymentChannel,
  amount: z.number(),
  refunded: z.number(),
  treeCount: z.number(),
  hasCertificate: z.boolean(),
  taxReceipt: z.enum(['unavailable', 'available', 'requested', 'issued']),
});

/** From `private.forest_of`: the forest that a gift counts for. */
export const forestOfGift = z.object({ slug: z.string(), language, title: z.string(), titleEn: textOrNull });

export const donationSummary = z.object({
  ...donationJson.shape,
  /** Opens the public page of these trees. */
  giftToken: z.string(),
  status: donationStatus,
  /** Newest first. */
  payments: z.array(paymentSummary),
  /** Only while `waiting`; a payment that PayPal is still checking has none. */
  voucher: z.nullable(voucher),
  /** Transferred, and in no payment: too little so far while `waiting`, and otherwise left over. */
  unmatchedAmount: addedLater(z.number()),
  forest: addedLater(z.nullable(forestOfGift)),
});

export const receiptRow = z.object({
  ...donationSummary.shape,
  /** What the donor typed: it greets them, and refills the wizard after a failed or expired payment. */
  form: donationForm,
  trees: z.array(publicTreeRow),
  /** While `pending`: where the donor can still pay. */
  checkoutUrl: textOrNull,
  /**
   * Of an unpaid attempt: the one that took its place. Its token is null when this receipt may not open
   * it, and then it is paid or has a voucher.
   */
  replacement: addedLater(z.nullable(z.object({ receiptToken: textOrNull }))),
});

/** It is public, so it names the details that it shows, and a new one stays out. */
export const giftPageRow = z.object({
  ...z.pick(donationDetails, { dedication: true, projectSlug: true }).shape,
  treeCount: z.number(),
  plantedCount: z.number(),
  trees: z.array(publicTreeRow),
  /** Of all its trees, whichever page of them this is. */
  map: addedLater(treesOnMap),
});

export const myGifts = z.object({
  email: z.string(),
  /** Newest first. Each one's `receiptToken` opens its trees and certificate, and cancels it. */
  donations: z.array(donationSummary),
  /** Of the trees of all those gifts. */
  map: addedLater(treesOnMap),
});
