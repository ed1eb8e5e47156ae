import type { Locator, Page } from '@playwright/test';
import { expect, framesDrawn, holdRequests, PHONE, test } from '../support/journey.ts';

const WIDTHS = [
  { width: PHONE.width, scrolling: ['México', 'Colombia'] },
  { width: 800, scrolling: ['México', 'Colombia'] },
  { width: 1280, scrolling: ['México'] },
];
const COUNTS = { México: 8, Colombia: 3, USA: 1 };

const mexicoIn = (page: Page) => page.getByRole('group', { name: 'México' });
const takenOver = (page: Page) => expect(mexicoIn(page).locator('.swiper-initialized')).toBeVisible();

/** The name on the card that rests at the track's left edge. */
const leftmostIn = (carousel: Locator) =>
  carousel.getByRole('list').evaluate((list) => {
    const fromEdge = (card) =>
      card.getBoundingClientRect().left - list.parentElement.getBoundingClientRect().left;
    const card = [...list.children].find((card) => Math.abs(fromEdge(card)) < 2);
    return list.getAnimations().length === 0 && card?.querySelector('h2, h3, h4').textContent;
  });

for (const { width, scrolling } of WIDTHS) {
  test(`at ${width} px every country loops or rests`, async ({ page, visit }) => {
    await page.setViewportSize({ width, height: 900 });
    await visit('/');
    for (const [country, count] of Object.entries(COUNTS)) {
      await page.getByRole('tab', { name: country }).click();
      const carousel = page.getByRole('group', { name: country });
      const next = carousel.getByRole('button', { name: 'Siguiente' });
      await carousel.scrollIntoViewIfNeeded();
      await expect(carousel.getByRole('link').filter({ hasNotText: 'Ver todos' })).toHaveCount(count);
      if (!scrolling.includes(country)) {
        await expect(next).toBeDisabled();
        await expect(carousel.getByRole('article').last()).toBeInViewport({ ratio: 0.9 });
        continue;
      }

      await expect(carousel.locator('.swiper-initialized')).toBeVisible();
      const names = await carousel.getByRole('heading').allTextContents();
      for (const name of [...names.slice(1), names[0]]) {
        await next.click();
        await expect.poll(() => leftmostIn(carousel)).toBe(name);
      }
      await carousel.getByRole('button', { name: 'Anterior' }).click();
      await expect.poll(() => leftmostIn(carousel)).toBe(names.at(-1));
    }
  });
}

test('dragging moves the cards and opens none', async ({ page, visit }) => {
  await visit('/');
  const carousel = mexicoIn(page);
  await carousel.scrollIntoViewIfNeeded();
  await takenOver(page);
  const { y } = await carousel.boundingBox();
  await page.mouse.move(1000, y + 150);
  await page.mouse.down();
  await page.mouse.move(400, y + 150, { steps: 8 });
  await page.mouse.up();
  await expect(carousel.getByRole('heading', { name: 'Patamban' })).not.toBeInViewport();
  await expect(page).toHaveURL('/');
});

test('Tab visits each card once and leaves', async ({ page, visit }) => {
  await visit('/');
  await page.getByRole('tab', { name: 'México' }).click();
  await page.keyboard.press('Tab');
  const carousel = mexicoIn(page);
  for (const card of await carousel.getByRole('article').all()) {
    await page.keyboard.press('Tab');
    await expect(card.getByRole('link')).toBeFocused();
    await expect(card.getByRole('link')).toBeInViewport();
  }
  await page.keyboard.press('Tab');
  await expect(carousel.getByRole('button', { name: 'Anterior' })).toBeFocused();
});

test.describe('on a phone, the cards stay where the visitor took them', () => {
  test.use({ viewport: PHONE, hasTouch: true });
  test.beforeEach(({ visit }) => visit('/'));

  test('when Swiper arrives at the moment of a tap on an arrow', async ({ page }) => {
    const [, second] = await mexicoIn(page).getByRole('heading').allTextContents();
    const next = mexicoIn(page).getByRole('button', { name: 'Siguiente' });
    await next.evaluate((button) => Reflect.set(window, 'next', button));
    await page.route('**/*.js', async (route) => {
      const response = await route.fetch();
      const script = await response.text();
      await route.fulfill({
        response,
        body: script.includes('slideNext:') ? `next.click();${script}` : script,
      });
    });
    await next.scrollIntoViewIfNeeded();
    await takenOver(page);
    await expect.poll(() => leftmostIn(mexicoIn(page))).toBe(second);
  });

  test('when an arrow is tapped in each of Swiper’s first frames', async ({ page }) => {
    const names = await mexicoIn(page).getByRole('heading').allTextContents();
    await mexicoIn(page)
      .getByRole('button', { name: 'Siguiente' })
      .evaluate(async (next: HTMLElement) => {
        next.scrollIntoView();
        while (!document.querySelector('.swiper-initialized')) await new Promise(requestAnimationFrame);
        for (let frame = 0; frame < 4; frame++) {
          next.click();
          await new Promise(requestAnimationFrame);
        }
      });
    await expect.poll(() => leftmostIn(mexicoIn(page))).toBe(names[4]);
  });

  test('when Swiper arrives under a finger', async ({ page }) => {
    const [, second] = await mexicoIn(page).getByRole('heading').allTextContents();
    await expect(page.locator('html')).not.toHaveAttribute('data-starting');
    const release = await holdRequests(page, '**/*.js');
    const asked = page.waitForRequest('**/*.js');
    await mexicoIn(page).evaluate((carousel) =>
      carousel.scrollIntoView({ block: 'center', behavior: 'instant' }),
    );
    await asked;
    // A touch finds its target in the last frame that was drawn.
    await framesDrawn(page, 3);
    const devtools = await page.context().newCDPSession(page);
    const touch = (type, ...xs: number[]) =>
      devtools.send('Input.dispatchTouchEvent', { type, touchPoints: xs.map((x) => ({ x, y: 250 })) });

    await touch('touchStart', 340);
    await touch('touchMove', 300);
    release();
    await page.waitForFunction(() =>
      Reflect.get(window, 'webpackChunkarbolitos').some(([, modules]) =>
        Object.values(modules).some((source) => String(source).includes('slideNext:')),
      ),
    );
    await touch('touchMove', 30);
    await framesDrawn(page, 30);
    await expect(page.locator('.swiper-initialized')).toHaveCount(0);
    await touch('touchEnd');
    await takenOver(page);
    await expect.poll(() => leftmostIn(mexicoIn(page))).toBe(second);
  });

  test('when the phone is turned', async ({ page }) => {
    const [, second, third] = await mexicoIn(page).getByRole('heading').allTextContents();
    const next = mexicoIn(page).getByRole('button', { name: 'Siguiente' });
    await next.scrollIntoViewIfNeeded();
    await takenOver(page);
    await next.tap();
    await expect.poll(() => leftmostIn(mexicoIn(page))).toBe(second);

    await page.setViewportSize({ width: PHONE.height, height: PHONE.width });
    await next.tap();
    await takenOver(page);
    await expect.poll(() => leftmostIn(mexicoIn(page))).toBe(third);
  });
});
