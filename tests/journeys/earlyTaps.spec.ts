import type { Page } from '@playwright/test';
import { expect, holdRequests, hydrated, PHONE, test } from '../support/journey.ts';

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

test.describe('when the signal is lost before the scripts arrive', () => {
  test.use({ isTranslated: true });
  test.beforeEach(({ problems }) => problems.expect(/net::ERR_/, 'was preloaded'));

  /** Gives the function that cuts the network, and with it the scripts that are on their way. */
  async function openLosingSignal(page: Page, path: string): Promise<() => Promise<unknown>> {
    const release = await openWithoutScripts(page, path);
    return async () => {
      await page.context().setOffline(true);
      release();
      await page.waitForLoadState('load');
    };
  }

  test('a tap that was waiting is told, and a reload brings the page', async ({ page, context }) => {
    const cutNetwork = await openLosingSignal(page, '/donar');
    const more = page.getByRole('button', { name: 'Uno más' });
    await more.tap();
    await cutNetwork();
    const notice = page.getByRole('alert').filter({ hasText: 'La página no terminó de cargar' });
    await expect(notice).toBeInViewport();

    await context.setOffline(false);
    await page.getByRole('button', { name: 'Volver a cargar la página' }).tap();
    await expect(notice).toBeHidden();
    await hydrated(page);
    await more.tap();
    await expect(page.getByRole('spinbutton')).toHaveValue('2');
  });

  test('a reader is left in peace until they tap a button, and can close the notice', async ({ page }) => {
    const cutNetwork = await openLosingSignal(page, '/en');
    await cutNetwork();
    const notice = page.getByText('The page did not finish loading');
    await expect(notice).toHaveCount(0);

    await page.getByRole('tab', { name: 'Colombia' }).tap();
    await page.getByRole('tab', { name: 'USA' }).tap();
    await expect(notice).toHaveCount(1);
    await page.getByRole('button', { name: 'Close', exact: true }).tap();
    await expect(notice).toHaveCount(0);
  });
});

test('a tap that waits long is told so, and is still answered if the scripts come', async ({ page }) => {
  await page.clock.install();
  const release = await openWithoutScripts(page, '/');
  const tab = page.getByRole('tab', { name: 'Colombia' });
  await tab.tap();
  await expect(tab).toHaveCSS('opacity', '0.6');
  await page.clock.fastForward(20_000);
  const notice = page.getByText('La página no terminó de cargar');
  await expect(notice).toBeVisible();

  release();
  await expect(tab).toHaveAttribute('aria-selected', 'true');
  await expect(notice).toHaveCount(0);
});
