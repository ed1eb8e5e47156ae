import { survivalPercent } from './survivalPercent.ts';

test.each([
  [1000, 100],
  [999, 99],
  [856, 86],
  [1, 1],
  [0, 0],
])('%i alive of 1,000 is %i%: rounding hides no death, and no survivor', (alive, percent) => {
  const seen = { on: '2026-03-08', lookedAt: 1000, alive };
  expect(survivalPercent({ ...seen, source: 'count', diedBefore: 0, rate: alive / 1000 })).toBe(percent);
  expect(survivalPercent({ ...seen, covered: 5000, surviving: alive * 5 })).toBe(percent);
});
