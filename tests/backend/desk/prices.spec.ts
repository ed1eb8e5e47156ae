import { readWhole } from '@arbolitos/desk/port/list.ts';
import { randomUUID } from 'node:crypto';
import { uniqueEmail } from '../../support/backend.ts';
import { csv, expect, giftOf, test } from './support.ts';

const RISEN = { tree: 4_000, photo: 7_000 };

test('a gift is recorded at the prices that staff were shown', async ({ desk }) => {
  const gift = await desk.donations.record(giftOf({ prices: RISEN }));
  expect(gift).toMatchObject({ amount: 12_000, treePrice: 4_000, treeCount: 3 });
});

test('codes that were bought for ten trees plant ten, whatever a tree costs later', async ({
  desk,
  world,
}) => {
  const prices = { tree: 3_000, photo: 6_000 };
  const order = { label: 'Diez', count: 1, amount: 30_000, expiresOn: null, buyer: null, prices };
  const batch = await desk.giftCodes.issue({ key: randomUUID(), ...order });
  const [code] = await readWhole(desk.giftCodes.codes, { filter: { batchId: batch.id } });
  expect([batch.prices, code!.prices]).toEqual([prices, prices]);

  const pledge = { kind: 'tree', treeCount: 10 } as const;
  const gift = await world.start({ method: 'gift', giftCode: code!.code, pledge, shownPrice: prices.tree });
  expect(await world.books(gift)).toMatchObject({ payments: [30_000], trees: 10 });
});

for (const [first, later, trees] of [
  [3_500, 4_000, 10],
  [4_000, 5_000, 8],
  [4_000, 3_500, 8],
] as const) {
  test(`a row counted at ${first} is not imported again at ${later}`, async ({ desk }) => {
    const email = uniqueEmail();
    const file = csv('Nombre,Correo,Fecha de donación,Monto', `Ana,${email},2024-03-01,350`);
    expect(await desk.imports.apply('history', file, { treePrice: first })).toMatchObject({ changed: trees });
    expect(await desk.imports.apply('history', file, { treePrice: later })).toMatchObject({
      changed: 0,
      unchanged: trees,
    });
    const { items } = await desk.donations.list({ search: email });
    expect(items).toMatchObject([{ amount: 35_000, treeCount: trees }]);
  });
}
