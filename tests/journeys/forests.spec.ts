import { stripeControls } from '@arbolitos/local/payments/controls.ts';
import type { Page } from '@playwright/test';
import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { extractText } from 'unpdf';
import { fileOf, test } from '../support/atDesk.ts';
import { Donor } from '../support/Donor.ts';
import { expect, hydrated, PHONE } from '../support/journey.ts';
import { choose, press } from '../support/keyboard.ts';
import { siteUrl } from '../support/servers.ts';

const LOGO = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 120 40"><circle cx="20" cy="20" r="18" fill="teal"/><path d="M48 12h70v16H48z" fill="navy"/></svg>`;

const showsProgress = (page: Page, text: string) =>
  expect(page.getByRole('progressbar')).toHaveAttribute('aria-valuetext', text);

test('a birthday forest is opened and confirmed, grows with a gift from another browser, and shrinks with its refund', async ({
  page,
  browser,
  visit,
  donor: owner,
  staff,
  mailTo,
  apiUrl,
}) => {
  await visit('/bosques/nuevo');
  await choose(owner.radio('Cumpleaños'));
  await owner.field('Nombre del bosque').fill('Los 40 de <Ana> & Sol');
  await owner.field('Unas palabras (opcional)').fill('Este año no quiero regalos.\nQuiero sombra.');
  await owner.field('O escribe tu meta').fill('4');
  await owner.field('Tu correo electrónico').fill(owner.email);
  await owner.button('Abrir mi bosque').click();
  await expect(page.getByRole('heading', { name: 'Revisa tu correo' })).toBeVisible();

  const [confirmation] = await mailTo(owner.email);
  await visit(/\/mi-bosque#t=\w+/.exec(confirmation!.text!)![0]);
  await owner.button('Confirmar mi bosque').click();
  await expect(owner.link('Ver la página del bosque')).toBeVisible();
  await owner.link('Ver la página del bosque').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Los 40 de <Ana> & Sol');
  await expect(page.locator('meta[name=robots]')).toHaveAttribute('content', 'noindex');
  await showsProgress(page, '0 de 4 árboles');

  const source = `chat-${randomUUID().slice(0, 8)}`;
  const elsewhere = await browser.newContext({ viewport: PHONE, baseURL: siteUrl() });
  const giver = new Donor(await elsewhere.newPage());
  await giver.page.goto(`${page.url()}?utm_source=${source}`, { referer: 'https://example.com/' });
  await hydrated(giver.page);
  await giver.link('Sumar un árbol').click();
  await giver.trees(4);
  await giver.page.getByLabel('Quiero aparecer').check();
  await giver.field('Nombre público').fill('Tía Lupe');

  await test.step('a payment that is given up returns to the form, still for this forest', async () => {
    await giver.finishWith(/^Tarjeta/);
    await giver.page.getByRole('link', { name: 'Cancelar y volver al sitio' }).click();
    await expect(giver.link('Los 40 de <Ana> & Sol')).toBeVisible();
    await expect(giver.field('Nombre público')).toHaveValue('Tía Lupe');
  });
  let checkout = '';
  giver.page.on(
    'framenavigated',
    (frame) => (checkout = frame.url().includes('/pay/') ? frame.url() : checkout),
  );
  await giver.payAtStripe();
  await giver.seesState('Pago confirmado');
  await press(giver.link('Los 40 de <Ana> & Sol'));
  await showsProgress(giver.page, '4 de 4 árboles');
  await elsewhere.close();

  await owner.reload();
  await expect(page.getByText('Tía Lupe')).toBeVisible();
  // The confirmation, the first gift and the goal.
  await mailTo(owner.email, { count: 3 });

  await stripeControls(apiUrl).refund(checkout, { centavos: 7000 });
  await owner.reload();
  await showsProgress(page, '2 de 4 árboles');

  await staff.open('?view=sources');
  await expect(page.getByRole('row', { name: source })).toContainText(/example\.com.*2.*\$70/s);
});

test("a company's forest is made, one of its codes is used, and its planted trees are in its report", async ({
  page,
  visit,
  donor,
  staff,
  problems,
}) => {
  const slug = `talleres-${randomUUID().slice(0, 8)}`;
  await staff.open('?view=forests');
  await staff.follow('Crear un bosque');
  await staff.field('Tipo').selectOption('company');
  await staff.field('Título').fill('Talleres del Valle');
  await staff.field('Dirección').fill(slug);
  await staff.field('Subir el logotipo').setInputFiles(fileOf('logo.svg', LOGO, 'image/svg+xml'));
  await staff.field('Meta de árboles').fill('10');
  await staff.field('Precio acordado por árbol (opcional)').fill('30');
  await staff.field('En la lista de bosques').uncheck();
  await expect(staff.button('Quitarlo')).toBeVisible();
  await staff.press('Crear el bosque');
  await staff.sees('Transferencias y códigos');
  const record = page.url();

  await staff.follow('Crear códigos');
  await staff.field('Nombre del lote').fill(slug);
  await staff.field('Número de códigos').fill('2');
  await staff.field('Valor de cada uno').fill('90');
  await staff.press('Crear códigos');
  const code = await page
    .getByText(/^[0-9A-Z]{6}$/)
    .first()
    .textContent();

  await visit('/donar');
  await donor.trees(3);
  await choose(donor.radio('Código de regalo'));
  await donor.field('Tu código').fill(code!);
  // The first press only brings up the company's price.
  problems.expect(/409/);
  await press(donor.button('Finalizar'));
  await staff.sees(/Con tu código, cada arbolito cuesta \$30/);
  await press(donor.button('Finalizar'));
  await expect(donor.link('Talleres del Valle')).toBeVisible();

  await page.goto(record);
  await staff.follow('Registrar plantación');
  await staff.field('Proyecto').selectOption('patamban');
  await staff.field('Cuántos árboles').fill('3');
  await staff.field('Especie').fill('Pino michoacano');
  await staff.press('Registrar');
  await expect(staff.button('Enviar los avisos')).toBeVisible();

  await visit(`/bosque/${slug}`);
  await showsProgress(page, '3 de 10 árboles');
  await expect(page.getByRole('img', { name: 'Logotipo de Talleres del Valle' })).toBeVisible();
  await expect(page.getByRole('heading', { name: '3 árboles plantados' })).toBeVisible();
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    donor.link('Descargar el informe').click(),
  ]);
  const { text } = await extractText(new Uint8Array(await readFile(await file.path())), { mergePages: true });
  expect(text).toMatch(/Talleres del Valle.*Patamban/s);
  expect(text).toContain('Pino michoacano');
  expect(text).not.toMatch(/\$|María/);
});
