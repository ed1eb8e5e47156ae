import type { Page } from '@playwright/test';
import { expect, holdRequests, PHONE, test } from '../support/journey.ts';

test.use({ viewport: PHONE, hasTouch: true });

/** Gives the function that lets the scripts arrive. */
async function openWithoutScripts(page: Page, path: string): Promise<() => void> {
  const release = await holdRequests(page, '**/*.js');
  await page.goto(path, { waitUntil: 'domcontentloaded' });
  return release;
}

test('a gift that is chosen and sent on before the scripts arrive reaches its second step', async ({
  page,
}) => {
  const release = await openWithoutScripts(page, '/donar');
  await page.getByRole('radio', { name: /^5\b/ }).tap();
  const more = page.getByRole('button', { name: 'Uno más' });
  await more.tap();
  await more.tap();
  await page.getByLabel('Correo electrónico').fill('ana@example.org');
  // The HTML cannot know that nothing is missing any more.
  await page.getByRole('button', { name: 'Dona', exact: true }).tap({ force: true });
  release();

  await expect(page.getByRole('button', { name: 'Finalizar' })).toBeVisible();
  await expect(page.getByText('$245').first()).toBeVisible();
});

test('a tab that was tapped early shows that it is waiting, and then opens', async ({ page }) => {
  const release = await openWithoutScripts(page, '/');
  const tab = page.getByRole('tab', { name: 'Colombia' });
  await tab.tap();
  await expect(tab).toHaveCSS('opacity', '0.6');
  release();

  await expect(tab).toHaveAttribute('aria-selected', 'true');
  await expect(tab).toHaveCSS('opacity', '1');
  await expect(tab).toBeInViewport();
});

test('the drawer that opened by itself is not opened again', async ({ page }) => {
  const release = await openWithoutScripts(page, '/proyectos');
  await page.getByRole('button', { name: 'Abrir menú' }).tap();
  await page.getByRole('button', { name: 'Cerrar' }).tap();
  await page.getByRole('button', { name: 'Colombia' }).tap();
  release();

  await expect(page).toHaveURL(/colombia/);
  await expect(page.getByRole('dialog')).toBeHidden();
});
