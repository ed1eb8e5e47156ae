import { startSite } from '@arbolitos/local/startSite.ts';
import { expect, type Page } from '@playwright/test';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { InstalledApp } from './installApp.ts';

/** Serves `guestApp/` with React's development build, which is the one that warns. */
export function serveGuestApp({ folder, run }: InstalledApp): ReturnType<typeof startSite> {
  const siteDir = join(folder, 'guest/dist');
  if (!existsSync(siteDir)) run('npx vite build guest --minify false', { NODE_ENV: 'development' });
  return startSite({ port: 0, siteDir });
}

/** Opens the host's page with nothing of ours in it yet. Gives the list of all that the page complains of. */
export async function openHost(page: Page, url: string, manners: 'rude' | 'clean'): Promise<string[]> {
  const complaints: string[] = [];
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('console', (message) => {
    if (['error', 'warning'].includes(message.type())) complaints.push(message.text());
  });
  await page.goto(url);
  if (manners === 'rude') await page.addStyleTag({ path: join(__dirname, 'guestApp/rude.css') });
  await expect(page.getByRole('heading', { name: 'Unsere Seite' })).toBeVisible();
  return complaints;
}

export const show = (page: Page, scene: string): Promise<void> => page.evaluate(`setScene('${scene}')`);

export async function fillFirstStep(page: Page): Promise<void> {
  await page.getByRole('spinbutton').fill('3');
  await page.getByRole('textbox', { name: /mail/i }).fill('ana@example.org');
  await page.getByRole('button', { name: 'Donate', exact: true }).click();
  await expect(page.getByRole('region', { name: 'Plant a tree' })).toBeFocused();
}

export async function donate(page: Page): Promise<void> {
  await fillFirstStep(page);
  await page.getByLabel('First name').fill('Ana');
  await page.getByLabel('Last name').fill('Ruiz');
  await page.getByRole('radio', { name: /card/i }).check();
  await page.getByRole('button', { name: 'Finish' }).click();
  await expect.poll(() => page.evaluate('JSON.stringify(window.order)')).toContain('ana@example.org');
}
