import type { Page } from '@playwright/test';
import jsQR from 'jsqr';
import { PDFDocument } from 'pdf-lib';
import sharp from 'sharp';
import { test } from '../support/Donor.ts';
import { expect, holdRequests } from '../support/journey.ts';
import { layoutShiftOf } from '../support/layoutShift.ts';
import { Traffic } from '../support/pageChecks.ts';
import { siteUrl } from '../support/servers.ts';

const CAMPAIGN = '/bosque/dia-de-las-madres';
const TITLE = 'Un bosque para mamá';
const FOREST_PAGE = '**/rpc/forest_page';

const heading = (page: Page) => page.getByRole('heading', { level: 1 });
const showTabAgain = (page: Page) =>
  page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

test("a gift begins on a forest's page, survives Back, and shows in another tab", async ({
  page,
  context,
  visit,
  donor,
}) => {
  const watching = await context.newPage();
  await watching.goto('/bosque/los-30-de-renata');
  const progress = watching.getByRole('progressbar');
  const before = parseInt((await progress.getAttribute('aria-valuetext'))!);

  await page.bringToFront();
  await visit('/bosque/los-30-de-renata?utm_source=whatsapp');
  await expect(donor.link('Sumar un árbol')).toBeVisible();
  const arrive = await holdRequests(page, '**/*.js');
  await donor.link('Sumar un árbol').click();
  await expect(page.getByRole('heading', { name: 'Suma tus árboles' })).toBeInViewport();
  arrive();
  await expect(donor.card('Planta un arbolito')).toBeInViewport();
  await donor.namedTrees('Chela', 'Pinito');

  await page.goBack();
  await expect(donor.field('Nombre del arbolito 2')).toHaveValue('Pinito');
  await page.goForward();
  await donor.finishWith(/^Tarjeta/);
  await expect(page.getByLabel('Número de tarjeta')).toBeVisible();
  await page.goBack();
  await expect(donor.field('Apellido')).toHaveValue('Ñúñez');
  await expect(donor.card('Arbolito con foto')).toBeInViewport();

  await test.step('a draft does not pull a later reader down to the form', async () => {
    await visit('/bosque/los-30-de-renata');
    await heading(page).click();
    await expect(donor.field('Apellido')).toHaveValue('Ñúñez');
    await expect(heading(page)).toBeInViewport();
  });

  await donor.payAtStripe();
  await donor.seesState('Pago confirmado');
  await showTabAgain(watching);
  await expect(progress).toHaveAttribute('aria-valuetext', `${before + 2} de 60 árboles`);
});

test('a forest with no built page waits, fails and is unknown, with no shift and out of search engines', async ({
  page,
  visit,
  problems,
}) => {
  problems.expect(/ERR_FAILED/);
  await page.route(FOREST_PAGE, (route) => route.abort(), { times: 1 });
  await visit('/bosque/no-existe');
  await expect(heading(page)).toHaveText('No pudimos cargar este bosque');
  await page.getByRole('button', { name: 'Reintentar' }).click();
  await expect(heading(page)).toHaveText('No encontramos este bosque');
  await page.getByRole('banner').getByRole('link', { name: 'EN', exact: true }).click();
  await expect(page).toHaveURL('/en/forest/no-existe');
  await expect(heading(page)).toHaveText('We could not find this forest');
  await expect(page.locator('meta[name=robots]')).toHaveAttribute('content', 'noindex');

  await page.route(FOREST_PAGE, (route) => route.continue({ postData: { slug: 'tostadores-del-cerro' } }));
  await visit('/bosque/sin-pagina');
  await expect(page.getByRole('link', { name: 'Descargar el informe' })).toBeVisible();
  await expect(page).toHaveTitle(/^Bosque Tostadores del Cerro/);
  expect(await layoutShiftOf(page)).toBeLessThan(0.01);
});

test('a forest outlasts a lost signal, and disappears once the database no longer gives it', async ({
  page,
  visit,
  problems,
}) => {
  await Promise.all([page.waitForResponse(FOREST_PAGE), visit(CAMPAIGN)]);
  await expect(heading(page)).toHaveText(TITLE);
  problems.expect(/ERR_FAILED/);
  let hasFailed = false;
  await page.route(FOREST_PAGE, (route) => route.abort().then(() => (hasFailed = true)));
  await expect.poll(() => showTabAgain(page).then(() => hasFailed)).toBe(true);
  await expect(heading(page)).toHaveText(TITLE);

  await page.route(FOREST_PAGE, (route) => route.continue({ postData: { slug: 'no-existe' } }));
  await expect
    .poll(() => showTabAgain(page).then(() => heading(page).innerText()))
    .toMatch(/^No encontramos/);
  await expect(page.locator('meta[name=robots]')).toHaveAttribute('content', 'noindex');
  await expect(page).not.toHaveTitle(new RegExp(TITLE));
});

test('the list leads to a poster of one page, whose code opens the forest', async ({
  page,
  visit,
  donor,
}) => {
  await visit('/bosques');
  await donor.link(TITLE).click();
  await donor.link('Cartel con código QR').click();
  const code = page.getByRole('img', { name: /Código QR/ });
  await expect(code).toBeVisible();

  for (const format of ['Letter', 'A4'])
    expect((await PDFDocument.load(await page.pdf({ format }))).getPageCount(), format).toBe(1);
  await page.setViewportSize({ width: 800, height: 1000 });
  await page.emulateMedia({ media: 'print' });
  await expect(donor.button('Imprimir')).toBeHidden();
  const { data, info } = await sharp(await code.screenshot())
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  expect(jsQR(new Uint8ClampedArray(data), info.width, info.height)?.data).toBe(
    `${siteUrl()}${CAMPAIGN}?utm_source=poster`,
  );
});

test('a long list grows by a page, and says when it cannot', async ({
  page,
  visit,
  donor,
  problems,
  service,
}) => {
  const { data: sample } = await service.rpc('featured_forest').throwOnError();
  const all = Array.from({ length: 30 }, (_, at) => ({ ...sample, slug: `b-${at}`, title: `Bosque ${at}` }));
  await page.route('**/rpc/public_forests', async (route) => {
    const { skip, size } = route.request().postDataJSON();
    await route.fulfill({ response: await route.fetch(), json: all.slice(skip, skip + size) });
  });
  const cards = page.getByRole('progressbar');
  await visit('/bosques');
  await expect(cards).toHaveCount(12);

  problems.expect(/ERR_FAILED/);
  await page.route('**/rpc/public_forests', (route) => route.abort(), { times: 1 });
  await donor.button('Ver más bosques').click();
  await expect(page.getByText('No pudimos cargar los bosques.')).toBeVisible();
  await donor.button('Reintentar').click();
  await expect(donor.link('Bosque 12')).toBeFocused();
  await donor.button('Ver más bosques').click();
  await donor.reload();
  await expect(cards).toHaveCount(30);
  await expect(donor.button('Ver más bosques')).toBeHidden();
});

test('the featured campaign joins home and the donation page unseen, but not a chosen forest', async ({
  page,
  visit,
}) => {
  const band = page.getByRole('region', { name: TITLE }).getByRole('link', { name: 'Sumarme a la campaña' });
  for (const path of ['/', '/donar']) {
    await visit(path);
    await page.mouse.wheel(0, 100);
    await expect(band).toHaveAttribute('href', CAMPAIGN);
    expect(await layoutShiftOf(page), path).toBeLessThan(0.01);
  }

  await visit('/donar?forest=los-30-de-renata');
  await expect(page.getByText('Los 30 de Renata')).toBeVisible();
  const traffic = new Traffic(page);
  await page.mouse.wheel(0, 100);
  await page.waitForFunction(() => scrollY > 0);
  await traffic.untilIdle();
  await expect(band).toBeHidden();
});
