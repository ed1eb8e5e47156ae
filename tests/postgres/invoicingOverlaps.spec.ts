import { randomUUID } from 'node:crypto';
import { EMMA, MONTHLY, NURSERY, requestOf, rfcsOf } from '../backend/books/invoicing.ts';
import { expect, giftOf, refusal, test } from '../backend/desk/support.ts';
import { behindLock, untilWaiting } from './behindLock.ts';

// Both write the outbox last, so whichever comes first holds the donation, uncommitted.
for (const first of ['renewal', 'change'] as const) {
  test(`a renewal overlaps a change of details, the ${first} first`, async ({ world, backend }) => {
    const gift = await world.donate(MONTHLY);
    await world.ask('tax-receipt', requestOf(gift));
    const acts = [
      () => world.stripe.renew(gift.checkoutId),
      () => world.ask('tax-receipt', requestOf(gift, NURSERY)),
    ];
    if (first === 'change') acts.reverse();
    await behindLock(backend, { table: 'outbox', count: 2 }, async () => {
      const begun = acts[0]!();
      await untilWaiting(backend, 1);
      await Promise.all([begun, acts[1]!()]);
    });
    expect(await rfcsOf(world, gift)).toEqual([NURSERY.rfc, NURSERY.rfc]);
  });
}

test('a payment is not recorded as invoiced elsewhere while its donor asks for it', async ({
  world,
  desk,
  backend,
}) => {
  const gift = await desk.donations.record(giftOf());
  const filter = { id: gift.payments[0]!.id };
  const [, refused] = await behindLock(backend, { table: 'outbox', count: 2 }, async () => {
    const asked = world.ask('tax-receipt', requestOf(gift));
    await untilWaiting(backend, 1);
    return Promise.all([
      asked,
      refusal(desk.invoicing.recordOutside({ key: randomUUID(), kind: 'elsewhere', cfdiId: null, filter })),
    ]);
  });
  expect([refused, await rfcsOf(world, gift)]).toEqual(['changed_meanwhile', [EMMA.rfc]]);
});
