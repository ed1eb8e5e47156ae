import type { Browser } from '@playwright/test';
import { median } from '../timing.ts';
import { visitOnCheapPhone, type Felt } from './cheapPhone.ts';
import { round, TREE, urlOf } from './sample.ts';
import { tapThroughWizard } from './wizard.ts';

const RUNS = 5;

export async function timePages(browser: Browser, floorUrl: string): Promise<void> {
  const visits = {
    floor: () => visitOnCheapPhone(browser, floorUrl),
    donate: () => visitOnCheapPhone(browser, urlOf('donate')),
    home: () => visitOnCheapPhone(browser, urlOf('home')),
    project: () => visitOnCheapPhone(browser, urlOf('project')),
    tree: () => visitOnCheapPhone(browser, TREE.url, { heading: TREE.name }),
    wizard: () => visitOnCheapPhone(browser, urlOf('donate'), { use: tapThroughWizard }),
  };
  const runs = Object.fromEntries(Object.keys(visits).map((name) => [name, [] as Felt[]]));
  // Round by round, so that a busy moment on the machine touches every page alike.
  for (let run = 0; run < RUNS; run++)
    for (const [name, visit] of Object.entries(visits)) runs[name].push(await visit());

  const all = (name: string, figure: keyof Felt): number[] => runs[name].map((felt) => round(felt[figure]));
  const beside = (name: string, figure: keyof Felt, floorFigure = figure): string => {
    const [ours, floor] = [median(all(name, figure)), median(all('floor', floorFigure))];
    return `${ours} ms, ${round(ours / floor, 2)} ×`;
  };
  const rows = ['floor', 'donate', 'home', 'project', 'tree'].map((name) => [
    name,
    {
      'answers a tap': beside(name, 'answers'),
      ...(name === 'tree' && { 'shows its name': beside(name, 'showsHeading', 'answers') }),
      'long tasks': beside(name, 'longTasks'),
      'largest paint, against the floor’s answer': beside(name, 'largestPaint', 'answers'),
      'all KB': median(all(name, 'kilobytes')),
    },
  ]);
  console.table(Object.fromEntries(rows));
  const taps = all('wizard', 'slowestTap');
  console.log(`Slowest answer to a tap in the wizard: ${median(taps)} ms, the median of ${taps.join(', ')}.`);
}
