import { expect, hydrated, PHONE } from '../support/journey.ts';
import { layoutShiftOf } from '../support/layoutShift.ts';
import { test } from '../support/network.ts';

const PAUSES = [
  { where: 'between the picture and its words', viewport: PHONE, before: '<h1' },
  { where: 'in the menu', viewport: { width: 1280, height: 720 }, before: '</li>' },
];

for (const { where, viewport, before } of PAUSES) {
  test(`nothing jumps when the HTML of home pauses ${where}`, async ({ page, network }) => {
    await page.setViewportSize(viewport);
    const resume = network.pauseBefore('/', before);
    await page.goto('/', { waitUntil: 'commit' });
    await expect(page.locator('header li').first()).toBeAttached();
    // By then, the browser has drawn whatever it would draw of this part.
    await page.evaluate(() => new Promise((idle) => requestIdleCallback(idle, { timeout: 500 })));

    resume();
    await hydrated(page);
    expect(await layoutShiftOf(page)).toBeLessThan(0.01);
  });
}
