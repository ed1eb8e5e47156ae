/** What SQL gives for e-mails and certificates. Money is integer centavos; instants are ISO 8601. */
import { ROLES } from '@arbolitos/domain/desk/roles.ts';
import { PROVIDERS } from '@arbolitos/domain/donations/kinds.ts';
import {
  addedLater,
  donationDetails,
  donationJson,
  forestOfGift,
  language,
  namedTree,
  paymentChannel,
  textOrNull,
  voucher,
} from '@arbolitos/domain/donations/shapes.ts';
import { presentShape } from '@arbolitos/domain/presents/shapes.ts';
import * as z from 'zod/mini';
import { FOREST_MAIL_PAYLOADS } from './forestMailShapes.ts';
import { TREE_MAIL_PAYLOADS } from './treeMailShapes.ts';

/** The language is that of the form, which need not be that of the e-mail. */
const sender = z.object({ email: z.string(), phone: z.string(), language });
const registration = z.extend(sender, {
  fullName: z.string(),
  teamName: textOrNull,
  /** The day of the edition, if it was over when the team signed up. */
  passedEdition: textOrNull,
  /** The year of the edition that the team entered, if one was open. */
  edition: z.nullable(z.number()),
});

/** Blank for a donor from the history whose name is unknown. */
const firstName = z.string();

/** What `private.mail_donor` adds to every e-mail about one donation. */
const donation = z.extend(
  z.pick(donationJson, { confirmationId: true, receiptToken: true, kind: true, amount: true }),
  { firstName },
);
/** The e-mails that read otherwise for a present. */
const purchase = z.extend(donation, { present: donationJson.shape.present });
const taxpayer = z.extend(donation, { rfc: z.string(), legalName: z.string() });
const gift = z.object({ confirmationId: z.string(), giftToken: z.string() });

/** One payment, as its receipt and its certificate tell it. */
const payment = z.object({
  ...gift.shape,
  ...donationDetails.shape,
  paidAt: z.string(),
  /** From 0, for a free amount below the price of a tree, to 14,285. */
  treeCount: z.number(),
  /** The first ten in a receipt, and the first 999 in a certificate. */
  trees: z.array(namedTree),
});

const memberLink = z.object({ linkToken: z.string(), expiresInHours: z.number() });

const storedFile = z.object({ bucket: z.string(), path: z.string(), filename: z.string() });

export const certificateRow = z.extend(payment, { donorName: z.string() });

/**
 * By the `kind` that SQL gives to `private.queue_mail`. Name a private link `…Token`, `code` or `url`:
 * those are blank once the e-mail has left, and `private.link_for` fills them in if it is sent again.
 */
export const MAIL_PAYLOADS = {
  'message-notice': z.extend(sender, {
    name: z.string(),
    message: z.string(),
    isCompany: addedLater(z.boolean()),
  }),
  /** For the organisation: a limit that visitors share is full. */
  'limit-reached': z.object({ bucket: z.string(), scope: z.enum(['shared', 'site']), limit: z.number() }),
  'registration-notice': registration,
  'registration-confirmation': registration,
  'donation-receipt': z.extend(purchase, {
    ...payment.shape,
    isTaxRequested: addedLater(z.boolean()),
    /** Above 1 for a renewal. */
    paymentNumber: z.number(),
    channel: paymentChannel,
    forest: addedLater(z.nullable(forestOfGift)),
  }),
  'donation-voucher': z.extend(purchase, { voucher }),
  /** A voucher ran out, or a payment that was waiting failed. */
  'donation-expired': purchase,
  /** `refunded` is the total so far; `treeCount` is what this payment still plants. */
  'donation-refunded': z.extend(purchase, {
    refunded: z.number(),
    treeCount: z.number(),
    /** Staff gave it back themselves, so no bank is involved. */
    isByHand: z.boolean(),
    paymentNumber: z.nullable(z.number()),
    paidAt: textOrNull,
  }),
  'renewal-failed': z.extend(donation, { provider: z.enum(PROVIDERS) }),
  /** `wasReplaced`: we cancelled it, because the donor had started again before approving it. */
  'monthly-cancelled': z.extend(donation, { wasReplaced: z.boolean() }),
  /** For the recipient. `senderName` is blank once the buyer is erased. */
  present: z.object({
    senderName: z.string(),
    recipientName: z.string(),
    message: textOrNull,
    code: z.string(),
    treeCount: z.number(),
  }),
  'present-bounced': z.extend(donation, { present: presentShape }),
  'gifts-link': z.object({ linkToken: z.string(), expiresInHours: z.number() }),
  'member-invitation': z.extend(memberLink, { role: z.enum(ROLES) }),
  'password-reset': memberLink,
  'gift-code': z.object({
    name: textOrNull,
    /** Staff's own words. May be blank. */
    message: z.string(),
    code: z.string(),
    treeCount: z.number(),
    expiresOn: textOrNull,
    projectSlug: textOrNull,
    forest: z.nullable(forestOfGift),
  }),
  'consent-request': z.object({ consentToken: z.string(), expiresInDays: z.number() }),
  'tax-receipt-requested': z.extend(taxpayer, {
    paymentCount: z.number(),
    coversRenewals: addedLater(z.boolean()),
  }),
  'tax-receipt-issued': z.extend(taxpayer, { attachments: z.array(storedFile) }),
  'trees-planted': z.object({
    firstName,
    projectSlug: z.string(),
    treeCount: z.number(),
    /** How many of them stand in place of one that died, and how many of those deaths the donor has not heard of. */
    replacedCount: z.number(),
    untoldDeaths: z.number(),
    photosToCome: z.number(),
    /** Ten at most: replacements first, then those with a photo. */
    trees: z.array(
      z.extend(namedTree, {
        species: textOrNull,
        plantedOn: z.string(),
        hasPhoto: z.boolean(),
        foundDeadOn: textOrNull,
      }),
    ),
    gifts: z.array(gift),
  }),
  'photos-ready': z.object({ firstName, trees: z.array(namedTree) }),
  ...FOREST_MAIL_PAYLOADS,
  ...TREE_MAIL_PAYLOADS,
};

export type MailKind = keyof typeof MAIL_PAYLOADS;
export type MailPayloads = { [Kind in MailKind]: z.infer<(typeof MAIL_PAYLOADS)[Kind]> };
export type Sender = z.infer<typeof sender>;
export type DonationMail = z.infer<typeof donation>;
export type NamedTree = z.infer<typeof namedTree>;
export type StoredFile = z.infer<typeof storedFile>;

export interface CertificateData extends Omit<z.infer<typeof certificateRow>, 'projectSlug' | 'giftToken'> {
  language: z.infer<typeof language>;
  projectName: string | null;
  /** For the QR code: the gift's public page. */
  giftUrl: string;
}
