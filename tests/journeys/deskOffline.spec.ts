import type { Credentials } from '@arbolitos/server/desk/staff.ts';
import type { Page } from '@playwright/test';
import { Staff } from '../support/atDesk.ts';
import { expect, hydrated, PHONE } from '../support/journey.ts';
import { test } from '../support/network.ts';
import { addStaffMember } from '../support/staff.ts';

test.use({ viewport: PHONE });

const menu = (page: Page) => page.getByRole('navigation', { name: 'Escritorio del equipo' });
const title = (page: Page) => page.getByRole('heading', { level: 1 });
const isControlled = (page: Page) => page.evaluate(() => !!navigator.serviceWorker.controller);

async function signIn(page: Page, member: Credentials): Promise<void> {
  await new Staff(page, member).signIn();
  await expect.poll(() => isControlled(page)).toBe(true);
}

test('the desk opens, reloads and moves about on a network that is cut or hangs, and with an ended login', async ({
  page,
  visit,
  service,
  network,
  problems,
}) => {
  problems.expect(/net::ERR_/, 'Failed to fetch', /status of 40[13]/);
  const member = await addStaffMember(service, 'field');
  await visit('/admin');
  await signIn(page, member);
  await expect(menu(page).getByRole('link')).toHaveText(['Campo', 'Mi cuenta']);
  const home = await title(page).textContent();

  const storedDesks = async () =>
    (await navigator.serviceWorker.getRegistrations()).filter(({ active }) => active).length;
  await expect.poll(() => page.evaluate(storedDesks)).toBe(2);
  network.set('cut');
  await page.getByRole('banner').locator('a[hreflang=en]').click();
  await page.waitForURL(/en\/admin/);
  await page.reload();
  await expect(page.getByRole('link', { name: 'My account' })).toBeVisible();

  for (const state of ['cut', 'hanging'] as const) {
    network.set(state);
    await visit('/admin?view=donations');
    await expect(title(page)).toHaveText(home!);
    await menu(page).getByRole('link', { name: 'Mi cuenta' }).click();
    await page.reload();
    await expect(page.getByText(member.email)).toBeVisible();
    await page.goBack();
    await expect(title(page)).toHaveText(home!);
  }

  network.set('up');
  const { data: account } = await service.rpc('find_account', { mailbox: member.email });
  await service.rpc('admit_staff', { account: account.id });
  await page.reload();
  await expect(page.getByText('Tu sesión terminó. Puedes seguir trabajando.')).toBeVisible();
  network.set('cut');
  await page.reload();
  await expect(title(page)).toHaveText(home!);
  network.set('up');
  await page.getByRole('button', { name: 'Entrar', exact: true }).click();
  await signIn(page, member);
  await expect(title(page)).toHaveText(home!);

  // Whoever gets the phone after a sign-out gets no desk.
  await menu(page).getByRole('link', { name: 'Mi cuenta' }).click();
  network.set('cut');
  await page.getByRole('button', { name: 'Cerrar sesión' }).click();
  await expect(page.getByLabel('Contraseña', { exact: true })).toBeVisible();
  await page.reload();
  await expect(page.getByLabel('Contraseña', { exact: true })).toBeVisible();
});

test('the desk installs, leaves the site alone, and takes a new version only when asked', async ({
  page,
  context,
  visit,
  service,
  network,
}) => {
  await visit('/admin?view=account');
  await signIn(page, await addStaffMember(service));
  const manifestPath = await page.locator('link[rel=manifest]').getAttribute('href');
  const manifest = await page.evaluate(async (path) => (await fetch(path!)).json(), manifestPath);
  expect(manifest).toMatchObject({ start_url: '/admin', scope: '/admin', display: 'standalone' });

  const other = await context.newPage();
  await other.goto('/admin');
  await other.getByRole('banner').getByRole('link', { name: 'Arbolitos' }).click();
  await other.waitForURL('/');
  await hydrated(other);
  expect(await isControlled(other)).toBe(false);
  await other.goto('/admin');

  const typed = page.getByLabel(/contraseña/i).first();
  await typed.fill('a medio escribir');
  network.appendTo('/desk-worker.mjs', '// the next version');
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  const update = page.getByRole('button', { name: 'Actualizar ahora' });
  await update.click();
  await expect(page.getByText('El escritorio está abierto en otra pestaña.')).toBeVisible();
  await expect(typed).toHaveValue('a medio escribir');

  await other.goto('/');
  await Promise.all([page.waitForEvent('load'), update.click()]);
  await expect(menu(page)).toBeVisible();
  expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).waiting)).toBeNull();
});
