import { test, type Page } from '@playwright/test';
import { expect } from '../support/expect.ts';
import { storybookSite } from './storybookSite.ts';

test.use({ viewport: { width: 1600, height: 900 } });
const site = storybookSite(['primitives-accordion', 'desk-views-inbox-deskinbox', 'sections-home-hero']);

async function choose(page: Page, language: string): Promise<void> {
  await page.getByRole('button', { name: /^Language/ }).click();
  await page.getByRole('option', { name: language }).click();
}

test('a change of language plays the story again, there and back', async ({ page }) => {
  const canvas = await site.open(page, '/story/primitives-accordion--one-at-a-time');
  await expect(canvas.getByText('Botas, sombrero y agua.')).toBeVisible();
  await choose(page, 'English');
  await expect(canvas.getByText('Boots, a hat and water.')).toBeVisible();
  await choose(page, 'Español');
  await expect(canvas.getByText('Botas, sombrero y agua.')).toBeVisible();
});

test('the desk’s data in memory follows the toolbar', async ({ page }) => {
  const canvas = await site.open(page, '/story/desk-views-inbox-deskinbox--default');
  await expect(canvas.getByText('Soy maestra de sexto grado')).toBeVisible();
  await choose(page, 'English');
  await expect(canvas.getByText('I teach sixth grade')).toBeVisible();
});

test('what is typed in a control stays as typed, and the rest is English, links too', async ({ page }) => {
  const canvas = await site.open(page, '/story/sections-home-hero--default&globals=locale:en');
  const title = page.getByRole('row', { name: /^title/ }).getByRole('textbox');
  await expect(title).toHaveValue('Let’s plant trees and care for the planet');
  await title.fill('Nuestra historia');
  await expect(canvas.getByRole('heading', { level: 1 })).toHaveText('Nuestra historia');
  await expect(canvas.getByRole('link', { name: 'Let’s do it together' })).toHaveAttribute(
    'href',
    '/en/contact',
  );
});
