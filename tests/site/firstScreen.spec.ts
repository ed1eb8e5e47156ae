import { expect, holdRequests, hydrated, painted, PHONE, test } from '../support/journey.ts';

const FIRST_SCREEN_MAX_KB = 300;

test.use({ viewport: PHONE, deviceScaleFactor: 2 });

test('the first screen of home is light on a phone, and scrolling fetches ahead', async ({ page, visit }) => {
  await visit('/');
  await page.waitForLoadState('networkidle');
  const bytes = await page.evaluate(() =>
    performance.getEntries().reduce((sum, entry) => sum + (Reflect.get(entry, 'transferSize') ?? 0), 0),
  );
  expect(bytes / 1024).toBeGreaterThan(100);
  expect(bytes / 1024).toBeLessThan(FIRST_SCREEN_MAX_KB);

  const third = page.locator('picture > img[loading=lazy]').nth(2);
  await expect(third).toHaveJSProperty('naturalWidth', 0);
  await page.mouse.wheel(0, 100);
  await expect(third).not.toHaveJSProperty('naturalWidth', 0);
});

test('all that a page needs is asked for before any script has run', async ({ page }) => {
  const asked: string[] = [];
  page.on('request', (request) => /\.js(on)?$/.test(request.url()) && asked.push(request.url()));
  const release = await holdRequests(page, '**/*.js');
  await page.goto('/donar', { waitUntil: 'domcontentloaded' });
  await expect.poll(() => asked).toContainEqual(expect.stringContaining('app-data.json'));
  await painted(page);
  const early = [...asked];

  release();
  await hydrated(page);
  expect(asked).toEqual(early);
});
