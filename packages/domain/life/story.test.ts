import fc from 'fast-check';
import { formatHeight, monthStretches } from './story.ts';

test('the stretches of a season hold its months, each once, and none could be longer', () => {
  expect(monthStretches([1, 12, 11, 5])).toEqual([
    [5, 5],
    [11, 1],
  ]);
  const covers = fc.property(fc.array(fc.integer({ min: 1, max: 12 }), { maxLength: 40 }), (months) => {
    const stretches = monthStretches(months);
    const listed = stretches.flatMap(([first, last]) =>
      Array.from({ length: ((last - first + 12) % 12) + 1 }, (_, index) => ((first + index - 1) % 12) + 1),
    );
    expect(listed.sort()).toEqual([...new Set(months)].sort());
    if (listed.length < 12) for (const [, last] of stretches) expect(months).not.toContain((last % 12) + 1);
  });
  fc.assert(covers, { seed: 12 });
});

test('a height turns to metres at one metre', () => {
  expect([99, 100, 135, 1510].map(formatHeight).join().replaceAll('\u00a0', ' ')).toBe(
    '99 cm,1 m,1.35 m,15.1 m',
  );
});
