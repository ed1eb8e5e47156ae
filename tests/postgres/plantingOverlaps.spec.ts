import { DETAILS, expect, giftOf, picture, test, treesOf, wanted } from '../backend/desk/support.ts';
import { uniqueEmail } from '../support/backend.ts';
import { during } from './behindLock.ts';

test('a refund in the middle of a planting voids the trees, flags them and tells no one of them', async ({
  world,
  backend,
  desk,
}) => {
  const gift = await world.donate();
  const order = wanted(3);
  await during(
    backend,
    () => desk.plantings.record(order, DETAILS),
    () => world.stripe.refund(gift.checkoutId),
  );
  await desk.plantings.notify(order.key).catch(String);
  expect(await world.books(gift)).toMatchObject({
    payments: [0],
    trees: 0,
    attention: ['planted_trees_voided'],
    mail: ['donation-receipt', 'donation-refunded'],
  });
});

test('donors who are told of a planting while their address changes are told at the new one', async ({
  backend,
  desk,
}) => {
  const given = giftOf();
  const donation = await desk.donations.record(given);
  const planting = await desk.plantings.record(wanted(3), DETAILS);
  const email = uniqueEmail();
  await during(
    backend,
    () => desk.plantings.notify(planting.id),
    () => desk.donations.correct(donation.id, { ...given, email }),
  );
  const notices = await backend.sql(
    `select recipient from outbox where kind = 'trees-planted' and recipient = any ($1)`,
    [[given.email, email]],
  );
  expect(notices).toEqual([{ recipient: email }]);
});

test('an address that is erased while donors are told of a planting gets no notice', async ({
  backend,
  desk,
}) => {
  const { email } = await desk.donations.record(giftOf());
  const planting = await desk.plantings.record(wanted(3), DETAILS);
  await during(
    backend,
    () => desk.plantings.notify(planting.id),
    () => desk.personalData.erase(email!),
  );
  expect(await backend.sql('select kind from outbox where recipient = $1', [email])).toEqual([]);
});

test('a photo that arrives while donors are told is not promised as still to come', async ({
  backend,
  desk,
}) => {
  const donation = await desk.donations.record(giftOf({ pledge: { kind: 'photo', treeNames: ['Pinito'] } }));
  const planting = await desk.plantings.record(wanted(1), DETAILS);
  const [tree] = await treesOf(desk, donation);
  const jpeg = await picture();
  await during(
    backend,
    () => desk.trees.setPhoto(tree!.id, jpeg),
    () => desk.plantings.notify(planting.id),
  );
  const [notice] = await backend.sql(
    `select payload -> 'photosToCome' as owed from outbox where kind = 'trees-planted' and recipient = $1`,
    [donation.email],
  );
  expect(notice).toEqual({ owed: 0 });
});
