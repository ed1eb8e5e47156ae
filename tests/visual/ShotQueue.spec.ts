import { expect, test } from '@playwright/test';
import type { ModeName } from '../../.storybook/modes.ts';
import { ShotQueue } from './ShotQueue.ts';
import type { Shot } from './shots.ts';

const shotsIn = (mode: ModeName, length: number): Shot[] =>
  Array.from({ length }, (_, at) => ({
    name: `${at}.${mode}`,
    storyId: '',
    mode,
    checksAccessibility: false,
  }));

test('every shot is taken once, and a tab joins another only for a long stretch', () => {
  const shots = [...shotsIn('tablet', 2), ...shotsIn('phone', 40), ...shotsIn('desktop', 8)];
  const queue = new ShotQueue(shots);
  const tabs: Shot[][] = [[], [], []];
  for (let turn = 0; turn < shots.length; turn++)
    for (const taken of tabs) {
      const shot = queue.next(taken.at(-1)?.mode);
      if (shot) taken.push(shot);
    }
  expect(tabs.flat()).toHaveLength(shots.length);
  expect(new Set(tabs.flat())).toEqual(new Set(shots));
  expect(tabs.map((taken) => [...new Set(taken.map(({ mode }) => mode))])).toEqual([
    ['phone'],
    ['desktop', 'phone'],
    ['tablet', 'phone'],
  ]);

  const short = new ShotQueue(shotsIn('phone', 5));
  expect([short.next()?.name, short.next()]).toEqual(['0.phone', undefined]);
});
