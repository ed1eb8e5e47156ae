import { uniqueEmail } from '../support/backend.ts';
import { times } from '../backend/donations/support.ts';
import {
  balanceOf,
  brokenInvariants,
  buy,
  expect,
  inDays,
  presentOf,
  PRICE,
  spending,
  test,
} from '../backend/presents/support.ts';
import { behindLock, untilWaiting } from './behindLock.ts';

// The outbox is written after the code, so whichever comes first holds the code's row, uncommitted.
for (const [first, trees] of [
  ['refund', 0],
  ['spending', 7],
] as const) {
  test(`a refund and a spending overlap, the ${first} first`, async ({ world, backend }) => {
    const gift = await buy(world, { sendOn: inDays(30) });
    const form = spending(gift.code, 7);
    const acts = [
      () => world.stripe.refund(gift.checkoutId, { centavos: 6 * PRICE }),
      () => backend.callFunction('donations/start', form),
    ];
    if (first === 'spending') acts.reverse();
    await behindLock(backend, { table: 'outbox', count: 2 }, async () => {
      const begun = acts[0]!();
      await untilWaiting(backend, 1);
      await Promise.all([begun, acts[1]!()]);
    });

    expect((await world.books({ form })).trees).toBe(trees);
    expect(await balanceOf(backend, gift.code)).toBe(trees ? 0 : 4 * PRICE);
    expect(await presentOf(world, gift)).toMatchObject({ shortfall: trees ? 3 * PRICE : 0 });
    expect((await world.books(gift)).attention).toHaveLength(trees ? 1 : 0);
    expect(await brokenInvariants(backend)).toEqual([]);
  });
}

test('four connections send one present now, each to another address, and one e-mail goes', async ({
  world,
  backend,
}) => {
  const { receiptToken, code } = await buy(world, { sendOn: inDays(30) });
  const answers = await behindLock(backend, { table: 'outbox', count: 4 }, () =>
    times(4, () => world.ask('change-present', { receiptToken, recipientEmail: uniqueEmail() })),
  );
  const addresses = [...new Set(answers.map(({ recipientEmail }) => recipientEmail))];
  expect(await backend.sql(`select recipient from outbox where payload ->> 'code' = $1`, [code])).toEqual(
    addresses.map((recipient) => ({ recipient })),
  );
});
