// The functions have the frozen content's $35 and $65. A page that showed $30 is one from before a rise.
import type { Pledge } from '@arbolitos/domain/donations/kinds.ts';
import fc from 'fast-check';
import { randomUUID } from 'node:crypto';
import { expect, formOf, PAID_ONCE, test, type World } from './support.ts';

const TODAY = { tree: 3_500, photo: 6_500 };

const CHANGED: [Pledge, number][] = [
  [{ kind: 'tree', treeCount: 3 }, 3_000],
  [{ kind: 'tree', treeCount: 3 }, 4_000],
  [{ kind: 'photo', treeNames: ['Ceiba'] }, 3_500],
  [{ kind: 'monthly', amount: 3_000 }, 3_000],
  [{ kind: 'single', amount: 30_000 }, 3_000],
];

test('a page with another price is told today’s, and nothing is stored or charged', async ({ world }) => {
  for (const method of ['stripe', 'paypal'] as const) {
    for (const [pledge, shownPrice] of CHANGED) {
      const form = formOf({ method, pledge, shownPrice });
      expect(await world.refusalOf('start', form)).toMatchObject({ error: 'price_changed', prices: TODAY });
      expect((await world.books({ form })).donations).toBe(0);
    }
  }
});

test('the donor who then agrees pays today’s price, with the same key', async ({ world }) => {
  const form = formOf({ shownPrice: 3_000 });
  await world.refusalOf('start', form);
  expect(await world.books(await world.donate({ ...form, shownPrice: 3_500 }))).toEqual(PAID_ONCE);
});

test('a free amount that plants the trees it promised goes through', async ({ world }) => {
  const gift = await world.donate({ pledge: { kind: 'single', amount: 7_000 }, shownPrice: 3_000 });
  expect(await world.books(gift)).toMatchObject({ payments: [7_000], trees: 2 });
});

test('a refused price leaves the earlier checkout open', async ({ world }) => {
  const first = await world.start();
  const again = formOf({ donor: first.form.donor, replaces: first.receiptToken, shownPrice: 3_000 });
  expect((await world.refusalOf('start', again)).error).toBe('price_changed');
  await world.pay(first);
  expect(await world.books(first)).toEqual(PAID_ONCE);
});

test('a checkout is not offered again to a page that now shows less', async ({ world }) => {
  const { form } = await world.start({ shownPrice: 3_500 });
  expect((await world.refusalOf('start', { ...form, shownPrice: 3_000 })).error).toBe('price_changed');
});

/** Asks as the functions would if a tree cost `today`, for a page that showed `shown`. */
async function startAt(world: World, today: number, shown: number, more: object = {}) {
  const form = {
    ...{ idempotency_key: randomUUID(), request_digest: 'same', kind: 'tree', method: 'stripe' },
    ...{ amount: 3 * today, tree_price: today, shown_price: shown, takes_lower_price: false },
    ...{ tree_names: [], first_name: 'Ana', last_name: 'Ruiz', language: 'es', ...more },
  };
  const [row] = await world.backend.sql<{ answer: { donation?: { id: string; amount: number } } }>(
    'select start_donation($1::text::jsonb) as answer',
    [JSON.stringify(form)],
  );
  return row!.answer.donation;
}

test('whatever the two prices, nobody is charged more than was shown', async ({ world }) => {
  const price = fc.integer({ min: 33, max: 37 }).map((pesos) => pesos * 100);
  await fc.assert(
    fc.asyncProperty(price, price, fc.boolean(), async (today, shown, takesLower) => {
      const donation = await startAt(world, today, shown, { takes_lower_price: takesLower });
      const goesThrough = takesLower ? today <= shown : today === shown;
      expect(donation?.amount).toBe(goesThrough ? 3 * today : undefined);
    }),
    { seed: 35, numRuns: 40 },
  );
});

test('a form that was taken before a rise and is sent again keeps its donation', async ({ world }) => {
  const key = { idempotency_key: randomUUID() };
  const before = await startAt(world, 3_500, 3_500, key);
  expect(await startAt(world, 4_000, 3_500, key)).toMatchObject({ id: before!.id, amount: 10_500 });
});

test('a voucher from before a rise plants its trees, and a refund voids them at that price', async ({
  world,
  backend,
}) => {
  const gift = await world.start({ pledge: { kind: 'single', amount: 9_000 } });
  await backend.sql('update donations set tree_price = 3000 where receipt_token = $1', [gift.receiptToken]);
  await world.stripe.pay(gift.checkoutId, 'spei');
  await world.stripe.settle(gift.checkoutId);
  expect(await world.books(gift)).toMatchObject({ payments: [9_000], trees: 3 });
  await world.stripe.refund(gift.checkoutId, { centavos: 3_000 });
  expect(await world.books(gift)).toMatchObject({ payments: [6_000], trees: 2 });
});

test('trees that are typed afresh after a rise replace the voucher that lapsed', async ({
  world,
  backend,
}) => {
  const lapsed = await world.start();
  await backend.sql(
    `update donations set amount = 9000, tree_price = 3000, checkout_status = 'failed' where receipt_token = $1`,
    [lapsed.receiptToken],
  );
  await world.donate({ donor: lapsed.form.donor });
  expect((await world.receipt(lapsed)).replacement).toEqual({ receiptToken: null });
});

test.describe('a gift code', () => {
  async function codeAt(world: World, tree: number, photo: number, balance: number): Promise<string> {
    const code = await world.newGiftCode(balance);
    await world.backend.sql('update gift_codes set tree_price = $2, photo_price = $3 where code = $1', [
      code,
      tree,
      photo,
    ]);
    return code;
  }

  for (const [tree, photo] of [
    [3_000, 6_000],
    [4_000, 7_000],
  ] as const) {
    test(`issued at ${tree} names its prices, then pays them`, async ({ world }) => {
      const giftCode = await codeAt(world, tree, photo, 3 * tree + photo);
      const form = formOf({ method: 'gift', giftCode, shownPrice: TODAY.tree });
      expect(await world.refusalOf('start', form)).toEqual({
        error: 'price_changed',
        prices: { tree, photo },
      });
      const gift = await world.start({ ...form, shownPrice: tree });
      expect(await world.books(gift)).toMatchObject({ payments: [3 * tree], trees: 3 });

      const pledge: Pledge = { kind: 'photo', treeNames: ['Ceiba'] };
      const named = await world.start({ method: 'gift', giftCode, pledge, shownPrice: photo });
      expect(await world.books(named)).toMatchObject({ payments: [photo], trees: 1 });
    });
  }

  test('plants a free amount at its own price', async ({ world }) => {
    const giftCode = await codeAt(world, 3_000, 6_000, 30_000);
    const pledge: Pledge = { kind: 'single', amount: 30_000 };
    const gift = await world.start({ method: 'gift', giftCode, pledge, shownPrice: 3_000 });
    expect((await world.books(gift)).trees).toBe(10);
  });

  test('pays once, if a reloaded page sends the form again with its own price', async ({ world }) => {
    const giftCode = await codeAt(world, 3_000, 6_000, 90_000);
    const gift = await world.start({ method: 'gift', giftCode, shownPrice: 3_000 });
    const again = await world.start({ ...gift.form, shownPrice: TODAY.tree });
    expect(again.receiptToken).toBe(gift.receiptToken);
    expect((await world.books(gift)).payments).toEqual([9_000]);
  });

  test('charges a page that names no price less than the first price, but never more', async ({ world }) => {
    const cheap = await world.start({ method: 'gift', giftCode: await codeAt(world, 3_000, 6_000, 90_000) });
    expect((await world.books(cheap)).payments).toEqual([9_000]);
    const dear = formOf({ method: 'gift', giftCode: await codeAt(world, 4_000, 7_000, 90_000) });
    expect((await world.refusalOf('start', dear)).error).toBe('price_changed');
  });

  test('that cannot pay gives its own reason, whatever price was shown', async ({ world }) => {
    const giftCode = await world.newGiftCode(90_000, '2020-01-01');
    const form = formOf({ method: 'gift', giftCode, shownPrice: 3_000 });
    expect(await world.refusalOf('start', form)).toEqual({ error: 'gift_code_expired' });
  });
});
