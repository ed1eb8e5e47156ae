import fc from 'fast-check';
import { HILLSIDE, hillsideOf, type Figure } from './hillside.ts';
import { FOREST_GOAL } from './limits.ts';
import { percentOf } from './progress.ts';

const countOf = (kind: Figure['kind'], trees: number, goal: number): number =>
  hillsideOf({ trees, goal }).filter((figure) => figure.kind === kind).length;

test.each([
  [0, 20, [0, 0, 20]],
  [1, 20, [1, 0, 19]],
  [1, 100_000, [0, 1, 47]],
  [99_999, 100_000, [47, 1, 0]],
  [0, 1, [0, 0, 1]],
  [20, 20, [20, 0, 0]],
  [500, 20, [20, 0, 0]],
])('%i of %i has these trees, saplings and empty spots: %j', (trees, goal, expected) => {
  expect((['tree', 'sapling', 'spot'] as const).map((kind) => countOf(kind, trees, goal))).toEqual(expected);
});

test('the hillside is full, and says 100%, exactly from the goal on', () => {
  const goals = fc.oneof(fc.integer({ min: 1, max: 60 }), fc.integer(FOREST_GOAL));
  fc.assert(
    fc.property(goals, fc.integer({ min: -3, max: 3 }), (goal, beyond) => {
      const trees = Math.max(0, goal + beyond);
      expect(countOf('spot', trees, goal) + countOf('sapling', trees, goal) === 0).toBe(trees >= goal);
      expect(percentOf({ trees, goal }) >= 100).toBe(trees >= goal);
      const outside = hillsideOf({ trees, goal }).filter(
        ({ x, y }) => !(x >= 0 && x <= HILLSIDE.width && y >= 0 && y <= HILLSIDE.height),
      );
      expect(outside).toEqual([]);
    }),
    { seed: 14 },
  );
});
