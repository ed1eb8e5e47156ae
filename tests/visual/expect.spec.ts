import { test } from '@playwright/test';
import { expect } from '../support/expect.ts';

test('our toBeVisible fails for what is hidden, missing or ambiguous, and so does its opposite', async ({
  page,
}) => {
  await page.setContent('<h1>Shown</h1><h2 hidden>Hidden</h2><p>One</p><p>Two</p>');
  const briefly = { timeout: 1000 };
  await expect(page.locator('h1')).toBeVisible();
  await expect(page.locator('h2')).not.toBeVisible();
  for (const selector of ['h2', 'h3', 'p'])
    await expect(expect(page.locator(selector)).toBeVisible(briefly)).rejects.toThrow(`'${selector}'`);
  await expect(expect(page.locator('h1')).not.toBeVisible(briefly)).rejects.toThrow('hidden');
});
