import { pathOf } from '@arbolitos/domain/routes.ts';
import type { Locator } from '@playwright/test';
import { expect, holdRequests, hydrated, test } from '../support/journey.ts';

const SCREENS = [
  { width: 375, height: 667 },
  { width: 1280, height: 720 },
];
const BUTTON_ENDS_WITHIN_PX = 900;

const endOf = (element: Locator): Promise<number> =>
  element.evaluate((found) => found.getBoundingClientRect().bottom + window.scrollY);

for (const language of ['es', 'en'] as const) {
  test(`in ${language}, each gift and its total are on the first screen, and its button is near`, async ({
    page,
    visit,
  }) => {
    await visit(pathOf('donate', language));
    await page.evaluate(() => document.fonts.ready);
    const cards = page.getByRole('radiogroup');
    await expect(cards.getByRole('radio')).toHaveCount(3);
    for (const screen of SCREENS) {
      await page.setViewportSize(screen);
      expect(await endOf(cards.locator('b').last())).toBeLessThan(screen.height);
      for (const card of await cards.getByRole('radio').all()) {
        await card.check();
        expect(await endOf(page.getByText(/^\$\d+\.00 MXN/))).toBeLessThan(screen.height);
        expect(await endOf(page.locator('main [type=submit]'))).toBeLessThan(BUTTON_ENDS_WITHIN_PX);
      }
    }
  });
}

for (const [name, total] of Object.entries({ 'Arbolito con foto': '$65.00 MXN', 10: '$350.00 MXN' })) {
  test(`"${name}", chosen before scripts arrive, is kept`, async ({ page }) => {
    const arrive = await holdRequests(page, '**/*.js');
    await page.goto('/donar', { waitUntil: 'domcontentloaded' });
    await page.getByRole('radio', { name, exact: true }).check();
    arrive();
    await hydrated(page);
    await expect(page.getByText(total)).toBeVisible();
    await expect(page.getByRole('radio', { name, exact: true })).toBeChecked();
  });
}

test('a scroll towards the button names those who take the payment', async ({ page, visit }) => {
  await visit('/donar');
  await page.mouse.wheel(0, 300);
  await expect(page.getByText(/El cobro lo hace Stripe o PayPal/)).toBeVisible();
});
