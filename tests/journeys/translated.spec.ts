import { AREAS } from '@arbolitos/desk/app/routes/places.ts';
import type { Page } from '@playwright/test';
import { PAGES } from '../site/pages.ts';
import { test, TREE_ID } from '../support/Donor.ts';
import { expect, holdRequests, hydrated, translated, uniqueEmail } from '../support/journey.ts';
import { addStaffMember } from '../support/staff.ts';

test.use({ isTranslated: true });

/** Like a person, it acts on a page that the translator has been over. */
async function tap(page: Page, role: 'button' | 'link' | 'radio', name: string | RegExp): Promise<void> {
  await translated(page);
  await page
    .getByRole(role, { name, exact: true })
    .first()
    .press(role === 'radio' ? 'Space' : 'Enter');
}

test('React takes over each kind of page after the translator, and its tabs work', async ({
  page,
  problems,
}) => {
  test.slow();
  problems.expect(/status of 404.*\/404\)$/);
  const oneOfEach = new Map(
    PAGES.filter(({ language }) => language === 'es').map((each) => [each.route, each]),
  );
  for (const { path } of oneOfEach.values()) {
    await page.goto(path);
    await hydrated(page);
    for (const tab of await page.getByRole('tab').all()) {
      await translated(page);
      await tab.press('Enter');
      await expect(tab).toHaveAttribute('aria-selected', 'true');
    }
    await expect(page.locator('h1 font').first(), path).toBeAttached();
    expect(problems.take(), path).toEqual([]);
  }
});

test('the totals follow the donor, through to the certificate, the gift and a tree', async ({
  page,
  visit,
  donor,
}) => {
  await visit('/donar');
  const card = donor.card('Planta un arbolito');
  for (const [count, total] of Object.entries({ 12: '$420.00', 3: '$105.00', 61: '$2,135.00' })) {
    await translated(page);
    await card.getByRole('spinbutton').fill(count);
    await expect(card).toContainText(total);
    await expect(card.getByText(/^Total/).last()).not.toContainText('$35.00');
  }
  await tap(page, 'radio', 'Donación única o recurrente');
  await tap(page, 'radio', 'Donación única');
  await expect(donor.field('Monto (MXN)')).toBeVisible();
  await tap(page, 'radio', 'Planta un arbolito');

  await donor.goOn(card, 'Dona');
  await donor.payAtStripe();
  await donor.seesState('Pago confirmado');
  const downloading = page.waitForEvent('download');
  await tap(page, 'button', 'Descargar mi certificado');
  expect((await downloading).suggestedFilename()).toMatch(/\.pdf$/);

  await tap(page, 'link', 'Ver la página del regalo');
  await tap(page, 'button', 'Ver más arbolitos');
  await expect(donor.link(TREE_ID)).toHaveCount(61);
  await tap(page, 'link', TREE_ID);
  await expect(page.getByRole('article')).toContainText('ARB-');
});

test('a form that was filled and translated before the scripts arrived is corrected and sent', async ({
  page,
}) => {
  const release = await holdRequests(page, '**/*.js');
  await page.goto('/registro', { waitUntil: 'domcontentloaded' });
  await page.getByLabel('Nombre completo').fill('Ana Ruiz');
  await translated(page);
  release();
  await hydrated(page);

  await tap(page, 'button', 'Enviar registro');
  await expect(page.getByRole('group', { name: /^Revisa/ })).toContainText('2');
  await page.getByLabel('Correo electrónico').fill(uniqueEmail());
  await expect(page.getByRole('group', { name: 'Revisa este dato' })).toBeVisible();
  await page.getByLabel('Teléfono').fill('55 1234 5678');
  await tap(page, 'button', 'Enviar registro');
  await expect(page.getByText('¡Registro exitoso!')).toBeVisible();

  await tap(page, 'link', 'EN');
  await expect(page.getByRole('button', { name: /^Send|^Submit/ })).toBeVisible();
});

test('staff sign in and open every tab of the desk', async ({ page, visit, service }) => {
  const { email, password } = await addStaffMember(service);
  await page.setViewportSize({ width: 1280, height: 800 });
  await visit('/admin');
  await page.getByLabel('Correo', { exact: true }).fill(email);
  await page.getByLabel('Contraseña', { exact: true }).fill(password);
  await tap(page, 'button', 'Entrar');
  for (const view of Object.values(AREAS).flat()) {
    const link = `nav a[href$="?view=${view}"]`;
    await translated(page);
    await page.locator(link).first().click();
    await expect(page.locator(`${link}[aria-current=page]`)).toBeVisible();
    await expect(page.getByText('Cargando…')).toHaveCount(0);
  }
});
