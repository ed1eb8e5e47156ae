import { TREES_PER_PAGE } from '@arbolitos/domain/donations/api.ts';
import { EXAMPLE_TREE_ID, parseTreeId } from '@arbolitos/domain/donations/codes.ts';
import { MAX_ONLINE_AMOUNT } from '@arbolitos/domain/donations/pledge.ts';
import { publicTreeOf } from '@arbolitos/domain/donations/treeRow.ts';
import { PDFDocument } from 'pdf-lib';
import { expect, formOf, test } from './support.ts';

test('the sample tree has its planting and its photo', async ({ world, backend }) => {
  const tree = publicTreeOf((await world.findTree(EXAMPLE_TREE_ID))!, backend.apiUrl);
  expect(tree).toMatchObject({ state: 'planted', projectSlug: 'patamban', species: expect.any(String) });
  expect((await fetch(tree.photoUrl!)).headers.get('content-type')).toBe('image/jpeg');
});

test('a tree tells nothing about a donor who did not opt in', async ({ world }) => {
  const gift = await world.donate({ pledge: { kind: 'photo', treeNames: ['Luna'] }, projectSlug: 'salento' });
  const { id, donatedAt } = (await world.receipt(gift)).trees[0]!;
  expect(await world.findTree(id)).toEqual({
    id,
    donatedAt,
    name: 'Luna',
    state: 'donated',
    status: 'waiting',
    withPhoto: true,
    projectSlug: 'salento',
    species: null,
    plantedOn: null,
    place: null,
    photoPath: null,
    donorName: null,
    life: { seenOn: null, events: [], position: null, roundedToMetres: 100, survival: null },
  });
});

test('a tree is also found by the ID that it had before this site', async ({ world, backend }) => {
  const { id } = (await world.receipt(await world.donate())).trees[0]!;
  await backend.sql(`update trees set old_id = 'RX-2019/001' where id = $1`, [id]);
  expect(await world.findTree(null, 'rx 2o19 ooi')).toMatchObject({ id });
  for (const typed of ['', '%', 'RX-2019']) expect(await world.findTree(null, typed)).toBeNull();
});

test('the gift page shows trees and dedication, and no amount or donor', async ({ world }) => {
  const listing = { publicName: 'Ana R.', donorType: 'person' } as const;
  const gift = await world.donate({ pledge: { kind: 'tree', treeCount: 70 }, dedication: 'Mamá', listing });
  const { giftToken, confirmationId } = await world.receipt(gift);
  const { trees, ...page } = await world.ask('gift', { giftToken });
  const rest = await world.ask('gift', { giftToken, offset: TREES_PER_PAGE });

  expect(page).toEqual({
    dedication: 'Mamá',
    projectSlug: null,
    treeCount: 70,
    plantedCount: 0,
    map: { points: [], unplaced: [], waiting: 70 },
  });
  expect(new Set([...trees, ...rest.trees].map(({ id }) => id)).size).toBe(70);
  expect(JSON.stringify(trees)).not.toMatch(/Ana|Ruiz|example\.org|245000/);
  expect(await world.refusalOf('receipt', { receiptToken: giftToken })).toEqual({
    error: 'donation_not_found',
  });
  expect((await world.refusalOf('receipt', { receiptToken: confirmationId })).error).toBe('invalid');
});

test('the largest gift gets distinct IDs that pass their check, and a certificate', async ({
  world,
  backend,
}) => {
  const gift = await world.donate({ pledge: { kind: 'single', amount: MAX_ONLINE_AMOUNT } });
  expect((await world.books(gift)).trees).toBe(14_285);
  const ids = await backend.sql<{ id: string }>('select id from trees');
  expect(ids.filter(({ id }) => parseTreeId(id) !== id)).toEqual([]);

  const response = await backend.callFunction('certificate', {
    receiptToken: gift.receiptToken,
    language: 'en',
  });
  expect(response.headers.get('content-type')).toBe('application/pdf');
  expect((await PDFDocument.load(await response.arrayBuffer())).getPageCount()).toBeGreaterThan(0);

  await world.stripe.refund(gift.checkoutId, { centavos: MAX_ONLINE_AMOUNT / 2 });
  expect((await world.receipt(gift)).treeCount).toBe(7_142);
  await world.stripe.failRefund(gift.checkoutId);
  expect((await world.books(gift)).trees).toBe(14_285);
});

test('each month has its own certificate', async ({ world, backend }) => {
  const { receiptToken, checkoutId } = await world.donate({ pledge: { kind: 'monthly', amount: 3_500 } });
  await world.stripe.renew(checkoutId);
  await world.stripe.refund(checkoutId, { payment: 1 });
  const statusOf = async (paymentNumber?: number) =>
    (await backend.callFunction('certificate', { receiptToken, paymentNumber })).status;
  expect([await statusOf(1), await statusOf(2), await statusOf(3), await statusOf()]).toEqual([
    200, 409, 409, 200,
  ]);
});

test('the leaderboard adds up paid trees by e-mail and public name, and shows ten', async ({ world }) => {
  const giftCode = await world.newGiftCode(MAX_ONLINE_AMOUNT);
  const give = (treeCount: number, publicName: string | null, donor = formOf().donor) =>
    world.start({
      method: 'gift',
      giftCode,
      donor,
      pledge: { kind: 'tree', treeCount },
      listing: publicName ? { publicName, donorType: 'person' } : undefined,
    });
  const before = await world.leaderboard();
  const { donor } = formOf();

  await give(60, 'Ana', donor);
  await give(40, 'Ana', { ...donor, email: donor.email.toUpperCase() });
  await give(70, 'Not Ana', donor);
  await give(80, 'Ana');
  await give(200, null, donor);
  await world.start({
    pledge: { kind: 'tree', treeCount: 300 },
    listing: { publicName: 'Unpaid', donorType: 'person' },
  });
  for (const name of 'ABCDEFGH') await give(1, name);

  const { person, company } = await world.leaderboard();
  expect(person.slice(0, 3)).toEqual([
    { name: 'Ana', trees: 100 },
    { name: 'Ana', trees: 80 },
    { name: 'Not Ana', trees: 70 },
  ]);
  expect(person).toHaveLength(10);
  expect(company).toEqual(before.company);
});
