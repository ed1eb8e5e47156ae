import { expect, test, type Route } from '@playwright/test';
import { freezeWorld } from './inPage.ts';

test('what loads near the viewport waits for its pictures, however late they come', async ({ page }) => {
  const requested = new Promise<Route>((held) => page.route('**/late.svg', held));
  await page.setContent('<p><img src="http://127.0.0.1/late.svg"></p>', { waitUntil: 'domcontentloaded' });
  await page.evaluate(freezeWorld, 0);
  await page.evaluate(`new Promise((seen) => {
    window.order = [];
    document.images[0].onload = () => order.push('picture');
    new IntersectionObserver(() => order.push('near'), { rootMargin: '200px' }).observe(document.body);
    new IntersectionObserver(seen).observe(document.body);
  }).then(() => scheduler.postTask(() => {}, { priority: 'background' }))`);
  await (
    await requested
  ).fulfill({ contentType: 'image/svg+xml', body: '<svg xmlns="http://www.w3.org/2000/svg"/>' });
  await expect.poll(() => page.evaluate('order')).toEqual(['picture', 'near']);
});

test('the page is not told of the 1 px viewport that a tall screenshot passes through', async ({ page }) => {
  await page.evaluate(freezeWorld, 0);
  await page.evaluate(
    'window.widths = []; new ResizeObserver(() => widths.push(innerWidth)).observe(document.body)',
  );
  for (const size of [300, 1, 400]) {
    await page.setViewportSize({ width: size, height: size });
    await page.evaluate('new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))');
  }
  expect((await page.evaluate<number[]>('widths')).slice(-2)).toEqual([300, 400]);
});
