// The scheduled check asks again about payments from before the ledger. Each gift is of $105, in 2006.
import type { StartDonationRequest } from '@arbolitos/domain/donations/api.ts';
import { expect, test, times, type Gift, type World } from '../donations/support.ts';
import { asBeforeTheLedger, linesOf, on, rereadNow } from './lines.ts';

/** It is long past its last check. $35 of it went back in February, and $10 in March. */
async function oldGift(world: World, method: 'stripe' | 'paypal', form?: Partial<StartDonationRequest>) {
  await on(world, method, '2006-01-10');
  const gift = await world.donate({ method, ...form });
  await (await on(world, method, '2006-02-03')).refund(gift.checkoutId, { centavos: 3_500 });
  await (await on(world, method, '2006-03-04')).refund(gift.checkoutId, { centavos: 1_000 });
  await asBeforeTheLedger(world, gift);
  return gift;
}

/** What the migration does, for these gifts alone. */
async function upgrade({ backend }: World, ...gifts: Gift[]): Promise<void> {
  await backend.sql('select private.reread_incomplete_lines()');
  await backend.sql(
    'delete from private.rereadings where donation_id not in (select id from donations where receipt_token = any ($1))',
    [gifts.map(({ receiptToken }) => receiptToken)],
  );
}

const outsideTheLedger = async (world: World, gift: Gift): Promise<unknown> => [
  await world.books(gift),
  await world.backend.sql('select * from donations where receipt_token = $1', [gift.receiptToken]),
];

const GUESSED = ['2006-01-10 payment 10500 unknown', '2006-01-10? refund -4500 unknown'];
const READ = {
  stripe: ['2006-01-10 payment 10500 786', '2006-02-03 refund -3500 0', '2006-03-04 refund -1000 0'],
  paypal: ['2006-01-10 payment 10500 945', '2006-02-03 refund -3500 -160', '2006-03-04 refund -1000 -46'],
};

for (const method of ['stripe', 'paypal'] as const) {
  test(`${method}: old gifts get their fees and true days, once, and nothing else changes`, async ({
    world,
    backend,
  }) => {
    const gifts = [
      await oldGift(world, method),
      await oldGift(world, method, { pledge: { kind: 'monthly', amount: 10_500 } }),
    ];
    // The ordinary check would find this, and tell the donor.
    await world[method].holdWebhooks();
    await world[method].endSubscription(gifts[1]!.checkoutId);
    const snapshot = () => Promise.all(gifts.map((gift) => outsideTheLedger(world, gift)));
    const before = await snapshot();
    await upgrade(world, ...gifts);

    expect(await backend.runJob('reconcile-donations')).toEqual({ checked: 2, failed: 0 });
    for (const gift of gifts) {
      expect(await linesOf(world, gift)).toEqual(READ[method]);
      expect(await linesOf(world, gift, { voided: true })).toEqual([GUESSED[1]]);
    }
    expect(await snapshot()).toEqual(before);
    expect(await backend.sql('select from private.rereadings')).toEqual([]);
  });

  test(`${method}: a checkout that it no longer knows is asked for eight times, and stays as it was`, async ({
    world,
    backend,
  }) => {
    const gift = await oldGift(world, method);
    await backend.sql(`update donations set checkout_id = 'gone' || checkout_id where receipt_token = $1`, [
      gift.receiptToken,
    ]);
    const before = await outsideTheLedger(world, gift);
    await upgrade(world, gift);

    const waits: number[] = [];
    for (let round = 1; round <= 8; round++) {
      expect(await rereadNow(world, gift)).toMatchObject({ checked: 1 });
      const planned = await backend.sql<{ minutes: number }>(
        'select round(extract(epoch from due_at - now()) / 300)::integer * 5 as minutes from private.rereadings',
      );
      waits.push(...planned.map(({ minutes }) => minutes));
    }
    expect(waits).toEqual([5, 20, 80, 320, 1_280, 5_120, 20_480]);
    expect(await rereadNow(world, gift)).toMatchObject({ checked: 0 });
    expect(await linesOf(world, gift)).toEqual(GUESSED);
    expect(await outsideTheLedger(world, gift)).toEqual(before);
  });
}

test('an old refund that was missed enters the books, and its donor gets no mail', async ({ world }) => {
  const gift = await oldGift(world, 'stripe');
  const { mail } = await world.books(gift);
  await world.stripe.holdWebhooks();
  await (await on(world, 'stripe', '2006-04-05')).refund(gift.checkoutId);
  await upgrade(world, gift);
  await rereadNow(world, gift);
  expect(await linesOf(world, gift)).toEqual([...READ.stripe, '2006-04-05 refund -6000 0']);
  expect(await world.books(gift)).toMatchObject({ payments: [0], trees: 0, attention: [], mail });
});

test('a new refund is left to its webhook, which tells the donor', async ({ world }) => {
  const gift = await world.donate();
  await asBeforeTheLedger(world, gift);
  await world.stripe.holdWebhooks();
  await world.stripe.refund(gift.checkoutId);
  await upgrade(world, gift);
  await rereadNow(world, gift);
  expect(await linesOf(world, gift)).toEqual(['today payment 10500 786']);
  await world.stripe.releaseWebhooks();
  expect((await world.books(gift)).mail).toEqual(['donation-receipt', 'donation-refunded']);
});

test('a provider that no longer counts an old refund raises no flag, and only its fee is taken', async ({
  world,
}) => {
  const gift = await oldGift(world, 'stripe');
  const before = await outsideTheLedger(world, gift);
  await world.stripe.holdWebhooks();
  await world.stripe.failRefund(gift.checkoutId);
  await upgrade(world, gift);
  await rereadNow(world, gift);
  expect(await linesOf(world, gift)).toEqual([READ.stripe[0], GUESSED[1]]);
  expect(await outsideTheLedger(world, gift)).toEqual(before);
});

test('a run rereads eight gifts at most, the newest first, and none while other checks fill it', async ({
  world,
  backend,
}) => {
  const gifts: Gift[] = [];
  for (let day = 1; day <= 9; day++) {
    await on(world, 'stripe', `2006-05-0${day}`);
    gifts.push(await world.donate());
    await asBeforeTheLedger(world, gifts.at(-1)!);
  }
  await upgrade(world, ...gifts);
  const unknown = async () =>
    (await Promise.all(gifts.map((gift) => linesOf(world, gift))))
      .flat()
      .filter((line) => line.endsWith('unknown'));

  await times(40, () =>
    backend.sql(`insert into donations (kind, method, amount, tree_price, checkout_status, next_check_at)
      values ('tree', 'stripe', 3500, 3500, 'open', now())`),
  );
  expect(await backend.runJob('reconcile-donations')).toEqual({ checked: 40, failed: 0 });
  expect(await unknown()).toHaveLength(9);
  await backend.sql(
    `delete from donations where checkout_status = 'open' and checkout_id is null and email is null`,
  );

  expect(await backend.runJob('reconcile-donations')).toEqual({ checked: 8, failed: 0 });
  expect(await unknown()).toEqual(['2006-05-01 payment 10500 unknown']);
});
