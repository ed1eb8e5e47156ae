import type { Language } from '@arbolitos/domain/language.ts';
import { addedLater, textOrNull } from '@arbolitos/domain/donations/shapes.ts';
import type { TreePrices } from '@arbolitos/domain/prices.ts';
import { presentShape } from '@arbolitos/domain/presents/shapes.ts';
import * as z from 'zod/mini';
import type { OfflinePayment } from './donations.ts';
import type { List } from './list.ts';

/** Those of the day of issue, which a code keeps. */
const keptPrices = addedLater(z.object({ tree: z.number(), photo: z.number() }));

export const giftCodeBatchSchema = z.object({
  id: z.string(),
  createdAt: z.string(),
  label: z.string(),
  count: z.number(),
  /** Of each code. */
  amount: z.number(),
  /** The last day on which they work. */
  expiresOn: z.nullable(z.string()),
  /** What is left on all its codes. */
  balance: z.number(),
  /** The buyer's payment. */
  donationId: z.nullable(z.string()),
  isCancelled: addedLater(z.boolean()),
  prices: keptPrices,
  forest: addedLater(z.nullable(z.object({ id: z.string(), title: z.string() }))),
  /** Where its codes plant: its own project, or else its forest's. */
  projectSlug: addedLater(textOrNull),
  /** How many of its codes were mailed to someone, and how many more can be. */
  mailedCount: addedLater(z.number()),
  freeCount: addedLater(z.number()),
  /** Its one code was bought online. */
  present: addedLater(z.nullable(presentShape)),
  /** What refunds have taken off its balance. */
  takenBack: addedLater(z.number()),
});
export type GiftCodeBatch = z.infer<typeof giftCodeBatchSchema>;

export interface GiftCodeOrder extends Pick<GiftCodeBatch, 'label' | 'count' | 'amount' | 'expiresOn'> {
  key: string;
  /** Who paid for them: income that plants nothing until the codes are used. Null for codes given away. */
  buyer: OfflinePayment | null;
  /** What the codes will pay for a tree, whenever they are used. The content's by default. */
  prices?: TreePrices;
  /** Its sale and its codes' trees count for this forest. `prices.tree` must be any price that was agreed. */
  forestId?: string | null;
  /** Its codes plant here, whatever their users choose. */
  projectSlug?: string | null;
}

const codeRecipientSchema = z.object({
  id: z.string(),
  /** Null once erased. */
  email: textOrNull,
  name: textOrNull,
  /** `none`: it was discarded, or its code ended before it left. */
  mail: z.enum(['waiting', 'sent', 'bounced', 'failed', 'none']),
});
export type CodeRecipient = z.infer<typeof codeRecipientSchema>;

/** `unsent`: it bounced, failed or was dropped. `unmailed`: the code has no recipient. */
export const CODE_MAIL_FILTERS = ['sent', 'waiting', 'unsent', 'unmailed'] as const;

export interface Addressee {
  email: string;
  name: string | null;
}

export interface CodeMailing {
  key: string;
  batchId: string;
  recipients: Addressee[];
  language: Language;
  /** A few words for every e-mail. May be blank. */
  message: string;
}

export const mailingPreviewSchema = z.object({
  freeCodes: z.number(),
  /** Those that have had a code of this batch. `mailedTo` differs if staff corrected the address. */
  mailed: z.array(z.object({ email: z.string(), mailedTo: textOrNull })),
});
export type MailingPreview = z.infer<typeof mailingPreviewSchema>;

export const giftCodeSchema = z.object({
  code: z.string(),
  batchId: z.nullable(z.string()),
  amount: z.number(),
  balance: z.number(),
  expiresOn: z.nullable(z.string()),
  createdAt: z.string(),
  isCancelled: addedLater(z.boolean()),
  prices: keptPrices,
  recipient: addedLater(z.nullable(codeRecipientSchema)),
});
export type GiftCode = z.infer<typeof giftCodeSchema>;

export interface GiftCodesDesk {
  /** Searches the label. */
  batches: List<GiftCodeBatch>;
  /** Searches a whole code, and its recipient's name and e-mail. */
  codes: List<GiftCode, { batchId?: string; mail?: (typeof CODE_MAIL_FILTERS)[number] }>;
  /** Refusal: `not_agreed_price`. */
  issue(order: GiftCodeOrder): Promise<GiftCodeBatch>;
  batch?(id: string): Promise<GiftCodeBatch>;
  /** Its codes stop paying, or pay again. Gifts already paid with them stay. Refusal: `sale_cancelled`. */
  setCancelled?(id: string, cancelled: boolean): Promise<GiftCodeBatch>;
  previewMail?(batchId: string, emails: string[]): Promise<MailingPreview>;
  /** Queues one unused code for each address that has had none of this batch, and gives how many. Refusal: `too_few_codes`. */
  mail?(mailing: CodeMailing): Promise<number>;
  /**
   * A new address gets a new code, and the old one stops working. With the same address, an e-mail that did not
   * arrive is sent again. Refusals: `code_used`, `code_ended`, `already_mailed`, `erased_meanwhile`.
   */
  correctRecipient?(id: string, details: Addressee, seen?: Addressee): Promise<void>;
}
