import { expect } from '@playwright/test';
import { crawl } from './fixture.ts';
import { inspect } from './inspect.ts';
import { PAGES } from './pages.ts';

for (const target of PAGES) {
  crawl(`page ${target.path}`, async ({ tab: { page, problems }, barePage }, { annotations }) => {
    if (target.route === 'notFound') problems.expect(/status of 404.*\/404\)$/);
    const { faults, kilobytes } = await inspect(page, barePage, target);
    annotations.push({ type: 'JavaScript, gzipped', description: `${kilobytes.toFixed(1)} KB` });
    expect(faults, target.path).toEqual([]);
  });
}
