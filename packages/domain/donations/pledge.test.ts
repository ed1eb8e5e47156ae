import fc from 'fast-check';
import { FIRST_PRICES } from '../prices.ts';
import type { Pledge } from './kinds.ts';
import { PHOTO_COUNT, TREE_COUNT, clampCount, totalOf, treeCountOf } from './pledge.ts';

it('keeps trees between 0 and 999, and photo trees between 1 and 99', () => {
  expect([0, 12, 1000].map((count) => clampCount(count, TREE_COUNT))).toEqual([0, 12, 999]);
  expect([0, 12, 100].map((count) => clampCount(count, PHOTO_COUNT))).toEqual([1, 12, 99]);
});

it.each<[Pledge, number, number]>([
  [{ kind: 'tree', treeCount: 999 }, 3_496_500, 999],
  [{ kind: 'photo', treeNames: ['Ceiba', 'Luna'] }, 13_000, 2],
  [{ kind: 'single', amount: 3_400 }, 3_400, 0],
  [{ kind: 'monthly', amount: 35_000 }, 35_000, 10],
])('prices %j', (pledge, total, trees) => {
  expect([totalOf(pledge, FIRST_PRICES), treeCountOf(pledge, FIRST_PRICES)]).toEqual([total, trees]);
});

it('plants every tree that a free amount covers, and no more', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 500_000 }),
      fc.integer({ min: 10, max: 10_000 }),
      (pesos, price) => {
        const prices = { tree: price * 100, photo: 1 };
        const change = pesos - price * treeCountOf({ kind: 'single', amount: pesos * 100 }, prices);
        return change >= 0 && change < price;
      },
    ),
    { seed: 35 },
  );
});
