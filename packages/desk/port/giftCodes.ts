import { addedLater } from '@arbolitos/domain/donations/shapes.ts';
import type { TreePrices } from '@arbolitos/domain/prices.ts';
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
});
export type GiftCodeBatch = z.infer<typeof giftCodeBatchSchema>;

export interface GiftCodeOrder extends Pick<GiftCodeBatch, 'label' | 'count' | 'amount' | 'expiresOn'> {
  key: string;
  /** Who paid for them: income that plants nothing until the codes are used. Null for codes given away. */
  buyer: OfflinePayment | null;
  /** What the codes will pay for a tree, whenever they are used. The content's by default. */
  prices?: TreePrices;
}

export const giftCodeSchema = z.object({
  code: z.string(),
  batchId: z.nullable(z.string()),
  amount: z.number(),
  balance: z.number(),
  expiresOn: z.nullable(z.string()),
  createdAt: z.string(),
  isCancelled: addedLater(z.boolean()),
  prices: keptPrices,
});
export type GiftCode = z.infer<typeof giftCodeSchema>;

export interface GiftCodesDesk {
  /** Searches the label. */
  batches: List<GiftCodeBatch>;
  /** Searches a whole code. */
  codes: List<GiftCode, { batchId?: string }>;
  issue(order: GiftCodeOrder): Promise<GiftCodeBatch>;
  batch?(id: string): Promise<GiftCodeBatch>;
  /** Its codes stop paying, or pay again. Gifts already paid with them stay. Refusal: `sale_cancelled`. */
  setCancelled?(id: string, cancelled: boolean): Promise<GiftCodeBatch>;
}
