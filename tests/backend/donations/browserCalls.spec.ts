// The site's own callers, against the real functions. Node has no sessionStorage, like a browser that blocks it.
import { answerOf } from '@arbolitos/domain/donations/answer.ts';
import type { DonationOrder } from '@arbolitos/domain/donations/api.ts';
import { EXAMPLE_TREE_ID } from '@arbolitos/domain/donations/codes.ts';
import { PUBLISHABLE_KEY } from '@arbolitos/local/publishableKey.mjs';
import { createRequire } from 'node:module';
import { WebSocket } from 'ws';
import { test as base, expect, formOf, times } from './support.ts';

type Site = typeof import('../../../site/backend/donations.ts') &
  typeof import('../../../site/backend/startDonation.ts') &
  typeof import('../../../site/backend/trees.ts');

const test = base.extend<{ site: Site }>({
  site: async ({ backend }, use) => {
    // The callers read these as they load, and supabase-js needs a WebSocket that Node 20 lacks.
    process.env.GATSBY_SUPABASE_URL = backend.apiUrl;
    process.env.GATSBY_SUPABASE_PUBLISHABLE_KEY = PUBLISHABLE_KEY;
    Object.assign(globalThis, { WebSocket });
    const load = createRequire(__filename);
    // Each test is a new tab.
    load('../../../site/backend/donationAttempt.ts').keepAttempt(null);
    await use({
      ...load('../../../site/backend/donations.ts'),
      ...load('../../../site/backend/startDonation.ts'),
      ...load('../../../site/backend/trees.ts'),
    });
  },
});

function orderOf(changes: Partial<DonationOrder> = {}): DonationOrder {
  const { idempotencyKey, ...order } = formOf(changes);
  return order;
}

test('the same order is one donation until its receipt is seen, and a new one after', async ({
  site,
  world,
}) => {
  const order = orderOf({ method: 'gift', giftCode: await world.newGiftCode(99_900) });
  const [first, second] = await times(2, () => site.startDonation(order));
  expect(second).toEqual(first);
  expect(await site.startDonation({ ...order, language: 'en' })).toEqual(first);
  expect(await site.startDonation({ ...order, wantsUpdates: true, asksForDetour: true })).toEqual(first);

  expect((await site.loadReceipt(first!.receiptToken)).status).toBe('paid');
  await site.startDonation(order);
  expect(await world.books({ form: formOf(order) })).toMatchObject({ donations: 2, trees: 6 });
});

test('a changed order closes the checkout before it, and an expired one is renewed unasked', async ({
  site,
  world,
}) => {
  const order = orderOf();
  const first = await site.startDonation(order);
  const changed = { ...order, dedication: 'Mamá' };
  const second = await site.startDonation(changed);
  await world.stripe.expire(second.checkout!.id);
  await site.startDonation(changed);

  const checkouts = await world.checkouts('stripe', formOf(order));
  expect(checkouts.map(({ state }) => state).sort()).toEqual(['expired', 'expired', 'open']);
  expect((await world.receipt(first)).status).toBe('expired');
});

test('a refusal keeps its details', async ({ site, world }) => {
  const giftCode = await world.newGiftCode(100);
  const refusal = { ok: false, error: 'gift_code_insufficient', balance: 100 };
  expect(await answerOf(site.startDonation(orderOf({ method: 'gift', giftCode })))).toEqual(refusal);
});

test('the look-up tells a mistyped ID from a tree that does not exist', async ({ site, world }) => {
  const gift = await world.donate();
  const { id } = (await world.receipt(gift)).trees[0]!;
  await world.stripe.refund(gift.checkoutId);

  expect(await site.findTree('https://example.org/mis-arbolitos?id=arb7k3m9qx2')).toMatchObject({
    outcome: 'found',
    tree: { id: EXAMPLE_TREE_ID, photoUrl: expect.stringContaining('/tree-photos/') },
  });
  expect(await site.findTree(id)).toEqual({ outcome: 'unknown' });
  for (const typed of ['ARB-7K3M-9QX3', "'); --\0"])
    expect(await site.findTree(typed)).toEqual({ outcome: 'mistyped' });
  expect(await site.loadLeaderboard()).toEqual(await world.leaderboard());
});
