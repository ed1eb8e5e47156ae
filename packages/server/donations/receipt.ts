import { TREES_PER_PAGE, type PublicTree, type Receipt } from '@arbolitos/domain/donations/api.ts';
import { giftPageRow, receiptRow } from '@arbolitos/domain/donations/shapes.ts';
import { publicTreeOf, type TreeRow } from '@arbolitos/domain/donations/treeRow.ts';
import { z } from 'zod';
import { nullable } from 'zod/mini';
import { askSql } from '../core/callSql.ts';
import type { Dependencies } from '../core/dependencies.ts';
import { tokenField } from '../core/fields.ts';
import { readJson } from '../core/http.ts';
import { countAttempt } from '../core/rateLimit.ts';
import type { Action } from './action.ts';
import { isUnsettled, receiptRequest, requireDonation } from './donationRow.ts';
import { refusal } from './refusal.ts';
import { synchronize } from './synchronize.ts';

/** Beyond it, a page that keeps polling gets what the webhooks have said, and spares the provider. */
const PROVIDER_READS_PER_HOUR = 120;

function withPublicTrees<Page extends { trees: TreeRow[] }>(
  page: Page | null,
  { config }: Dependencies,
): Omit<Page, 'trees'> & { trees: PublicTree[] } {
  if (!page) throw refusal('donation_not_found');
  return { ...page, trees: page.trees.map((tree) => publicTreeOf(tree, config.supabaseUrl)) };
}

export async function storedReceipt(dependencies: Dependencies, token: string): Promise<Receipt> {
  const receipt = await askSql(
    dependencies,
    'donation_receipt',
    { token, page_size: TREES_PER_PAGE },
    nullable(receiptRow),
  );
  return withPublicTrees(receipt, dependencies);
}

/** The donor's return. It proves nothing itself: it only prompts a question to the provider. */
export const readReceipt: Action<'receipt'> = async (request, dependencies) => {
  const { receiptToken } = await readJson(request, receiptRequest);
  const donation = await requireDonation(dependencies, { token: receiptToken });
  const awaitsMoney = isUnsettled(donation) || donation.subscription_status === 'past_due';
  const limit = { bucket: 'provider-reads', subject: donation.id, perHour: PROVIDER_READS_PER_HOUR };
  if (awaitsMoney && (await countAttempt(request, dependencies, limit))) {
    await synchronize(dependencies, donation).catch(console.error);
  }
  return storedReceipt(dependencies, receiptToken);
};

const giftPageRequest = z.object({ giftToken: tokenField, offset: z.int32().min(0).default(0) });

export const readGiftPage: Action<'gift'> = async (request, dependencies) => {
  const { giftToken, offset } = await readJson(request, giftPageRequest);
  const page = await askSql(
    dependencies,
    'gift_page',
    { token: giftToken, skip: offset, page_size: TREES_PER_PAGE },
    nullable(giftPageRow),
  );
  return withPublicTrees(page, dependencies);
};
