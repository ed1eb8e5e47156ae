import { readWhole } from '@arbolitos/desk/port/list.ts';
import { randomUUID } from 'node:crypto';
import { uniqueEmail } from '../../support/backend.ts';
import { standing } from './standing.ts';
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
      misreadLines: [],
    });
    const { items } = await desk.donations.list({ search: email });
    expect(items).toMatchObject([{ amount: 35_000, treeCount: trees }]);
  });
}

/** Makes sheets of one new donor, from more headings and their cells. */
function donorSheets(): { email: string; sheet: (headings: string, ...rows: string[]) => Blob } {
  const email = uniqueEmail();
  const sheet = (headings: string, ...rows: string[]): Blob =>
    csv(
      `Nombre,Correo,Fecha de donación,${headings}`,
      ...rows.map((row) => `Ana,${email},2024-03-01,${row}`),
    );
  return { email, sheet };
}

const AT_35 = { treePrice: 3_500 };
const AT_40 = { treePrice: 4_000 };

for (const pesos of [35, 30]) {
  test(`a row of $${pesos} that no longer buys a tree is known again, and a new one is refused`, async ({
    desk,
  }) => {
    const { sheet } = donorSheets();
    const rows = [`${pesos}`, `${pesos * 10}`];
    await desk.imports.apply('history', sheet('Monto', ...rows), { treePrice: pesos * 100 });
    const again = await desk.imports.preview('history', sheet('Monto', ...rows), AT_40);
    expect(again).toMatchObject({ problems: [], changed: 0, unchanged: 11, misreadLines: [] });

    const longer = sheet('Monto', ...rows, `$${pesos}.00`);
    expect((await desk.imports.preview('history', longer, AT_40)).problems).toEqual([
      { code: 'buys_no_tree', line: 4, column: 'amount', value: `$${pesos}.00` },
    ]);
    await expect(desk.imports.apply('history', longer, AT_40)).rejects.toMatchObject({
      code: 'import_refused',
    });
  });
}

test('a visited tree is known again when its amount would buy two, and a new row is refused', async ({
  desk,
}) => {
  const { sheet } = donorSheets();
  const file = sheet('Monto,Fecha de plantación,Fecha de visita,Condición', '70,2024-07-01,2025-01-10,vivo');
  expect((await desk.imports.preview('history', file, AT_35)).problems).toEqual([
    { code: 'visit_with_count', line: 2, column: 'condition', value: 'vivo' },
  ]);
  await desk.imports.apply('history', file, AT_40);
  expect(await desk.imports.preview('history', file, AT_35)).toMatchObject({ problems: [], unchanged: 1 });
});

test('a row is known again once its trees are written out, but not with another number', async ({ desk }) => {
  const { sheet } = donorSheets();
  await desk.imports.apply('history', sheet('Monto', '400'), AT_40);
  const withTrees = (...counts: number[]) =>
    desk.imports.preview('history', sheet('Monto,Árboles', ...counts.map((count) => `400,${count}`)), AT_40);
  expect(await withTrees(10)).toMatchObject({ changed: 0, unchanged: 10, misreadLines: [] });
  expect(await withTrees(9, 10, 10)).toMatchObject({ changed: 19, unchanged: 10 });
  expect(await withTrees(11)).toMatchObject({ changed: 0, misreadLines: [2] });

  await desk.imports.apply('history', sheet('Monto', '400', '400'), AT_35);
  for (const counts of [
    [10, 11],
    [11, 10],
  ])
    expect(await withTrees(...counts)).toMatchObject({ changed: 0, unchanged: 21, misreadLines: [] });
});

test('a row may get its number of trees along with its planting date', async ({ desk }) => {
  const { email, sheet } = donorSheets();
  const waiting = sheet('Monto', '80');
  const planted = sheet('Monto,Árboles,Fecha de plantación,Especie', '80,1,2024-07-01,Pino');
  await desk.imports.apply('history', waiting, { treePrice: 5_000 });
  expect(await desk.imports.apply('history', planted)).toMatchObject({ changed: 1, completed: 1 });
  for (const file of [waiting, planted, sheet('Monto,Fecha de plantación,Especie', '80,2024-07-01,Pino')])
    expect((await desk.imports.apply('history', file)).changed).toBe(0);
  expect(await standing(desk, email)).toEqual({ gifts: 1, pesos: 80, trees: ['Pino'] });
});

test('equal rows keep their own trees when they get their number in another order', async ({ desk }) => {
  const { sheet } = donorSheets();
  const rows = ['400,2024-07-01,40 cm', '400,2024-07-01,60 cm'];
  const headings = 'Monto,Fecha de plantación,Altura';
  await desk.imports.apply('history', sheet(headings, ...rows), AT_40);
  const counted = (count: number) =>
    desk.imports.preview(
      'history',
      sheet(`${headings},Árboles`, ...rows.map((row) => `${row},${count}`).reverse()),
    );
  expect(await counted(10)).toMatchObject({ problems: [], changed: 0, unchanged: 20 });
  expect(await counted(9)).toMatchObject({ changed: 18, unchanged: 0 });
});
