import { startSite } from '@arbolitos/local/startSite.ts';
import { expect, test, type Page } from '@playwright/test';
import { launchOptions } from '../support/browser.ts';

const storybookDir = process.env.TEST_STORYBOOK_DIR!;
let site: Awaited<ReturnType<typeof startSite>>;

test.use({ launchOptions: launchOptions(), viewport: { width: 1600, height: 900 } });
test.beforeAll(async () => {
  site = await startSite({ port: 0, siteDir: storybookDir, storybookDir });
});
test.afterAll(() => site.stop());

async function open(page: Page, storyId: string) {
  await page.goto(`${site.url}/storybook/?path=/story/${storyId}`);
  return page.frameLocator('#storybook-preview-iframe');
}

async function choose(page: Page, language: string): Promise<void> {
  await page.getByRole('button', { name: /^Language/ }).click();
  await page.getByRole('option', { name: language }).click();
}

test('a change of language plays the story again, there and back', async ({ page }) => {
  const canvas = await open(page, 'primitives-accordion--one-at-a-time');
  await expect(canvas.getByText('Botas, sombrero y agua.')).toBeVisible();
  await choose(page, 'English');
  await expect(canvas.getByText('Boots, a hat and water.')).toBeVisible();
  await choose(page, 'Español');
  await expect(canvas.getByText('Botas, sombrero y agua.')).toBeVisible();
});

test('the desk’s data in memory follows the toolbar', async ({ page }) => {
  const canvas = await open(page, 'desk-views-inbox-deskinbox--default');
  await expect(canvas.getByText('Soy maestra de sexto grado')).toBeVisible();
  await choose(page, 'English');
  await expect(canvas.getByText('I teach sixth grade')).toBeVisible();
});

test('what is typed in a control stays as typed, and the rest is English, links too', async ({ page }) => {
  const canvas = await open(page, 'sections-home-hero--default&globals=locale:en');
  const title = page.getByRole('row', { name: /^title/ }).getByRole('textbox');
  await expect(title).toHaveValue('Let’s plant trees and care for the planet');
  await title.fill('Nuestra historia');
  await expect(canvas.getByRole('heading', { level: 1 })).toHaveText('Nuestra historia');
  await expect(canvas.getByRole('link', { name: 'Let’s do it together' })).toHaveAttribute(
    'href',
    '/en/contact',
  );
});
