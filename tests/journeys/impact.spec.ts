import type { Impact } from '@arbolitos/domain/life/shapes.ts';
import { formatCount } from '@arbolitos/domain/numbers.ts';
import { readFile } from 'node:fs/promises';
import Papa from 'papaparse';
import { expect, PHONE, test } from '../support/journey.ts';

const TILES = /tile\.openstreetmap\.org/;
const DOT = '<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>';

test.use({ viewport: PHONE, hasTouch: true });

test('a visitor reads the figures, explores the map and takes the plantings away', async ({
  page,
  visit,
  problems,
}) => {
  const answer = page.waitForResponse(
    (response) => response.request().method() === 'POST' && response.url().endsWith('/rpc/impact'),
  );
  await visit('/impacto');
  const { total, byProject }: Impact = await (await answer).json();
  const totals = page.getByRole('region', { name: 'Hasta hoy' });
  await expect(totals).toContainText(`Árboles donados${formatCount(total.given)}`);
  await expect(totals).toContainText(`Plantados${formatCount(total.planted)}`);
  await expect(page.getByRole('table', { name: 'Por proyecto' }).getByRole('rowheader')).toHaveCount(
    byProject.length,
  );

  const figure = page.getByRole('figure', { name: 'Mapa de los árboles plantados' });
  const map = figure.getByRole('application');
  const scale = map.getByText(/^\d+ k?m$/);

  await test.step('the map loads only as it nears the screen, and can be tried again', async () => {
    problems.expect('ERR_INTERNET_DISCONNECTED');
    await page.context().setOffline(true);
    await figure.scrollIntoViewIfNeeded();
    await expect(figure.getByRole('alert')).toHaveText('No pudimos cargar el mapa.');
    await expect(figure.getByRole('listitem').first()).toHaveText(/árbol(es)? en /);
    await page.context().setOffline(false);
    await figure.getByRole('button', { name: 'Reintentar' }).click();
    await expect(scale).toBeVisible();
  });

  await test.step('a finger and the wheel scroll the page, and keys move the map', async () => {
    const first = await scale.innerText();
    const top = (): Promise<number> => page.evaluate(() => scrollY);
    await map.hover({ position: { x: 20, y: 200 } });
    const beforeWheel = await top();
    await page.mouse.wheel(0, 40);
    await expect.poll(top).toBe(beforeWheel + 40);

    const { x, y } = (await map.boundingBox())!;
    const devTools = await page.context().newCDPSession(page);
    for (const [type, down] of [
      ['touchStart', 300],
      ['touchMove', 260],
      ['touchMove', 220],
    ] as const)
      await devTools.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x: x + 20, y: y + down }] });
    await devTools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect.poll(top).toBeGreaterThan(beforeWheel + 40);
    await expect(scale).toHaveText(first);

    await map.press('+');
    await expect(scale).not.toHaveText(first);
  });

  await test.step('streets come only when asked for, with their credit, and may fail', async () => {
    await problems.expectThirdParty(TILES);
    await figure.getByRole('button', { name: /Ver calles/ }).click();
    await expect(figure.getByRole('alert')).toContainText('No pudimos cargar las calles');
    await page.route(TILES, (route) => route.fulfill({ contentType: 'image/svg+xml', body: DOT }));
    await figure.getByRole('button', { name: /Ver calles/ }).click();
    await expect(map.locator('img').first()).toBeVisible();
    await expect(figure.getByRole('link', { name: /© OpenStreetMap/ })).toBeVisible();
  });

  await test.step('the file has the plantings, and text stays text', async () => {
    await page.route('**/rpc/public_plantings', async (route) => {
      const response = await route.fetch();
      const [first, ...others] = await response.json();
      await route.fulfill({
        response,
        json: [{ ...first, place: '=1+1, "Cañada"', survival: null }, ...others],
      });
    });
    const saved = page.waitForEvent('download');
    await page.getByRole('button', { name: 'Descargar el CSV' }).click();
    const text = await readFile(await (await saved).path(), 'utf8');
    expect(text).toMatch(/^\uFEFF"Plantación"/);
    const { data } = Papa.parse<Record<string, string>>(text, { header: true, skipEmptyLines: true });
    expect(data[0]).toMatchObject({
      Fecha: expect.stringMatching(/^\d{4}-\d\d-\d\d$/),
      Lugar: `'=1+1, "Cañada"`,
      'Supervivencia (%)': '',
    });
    expect(data.some((row) => Number(row['Supervivencia (%)']) > 0)).toBe(true);
  });
});

test('with the backend out of reach the pages keep their text, and recover', async ({
  page,
  visit,
  problems,
}) => {
  problems.expect('ERR_FAILED');
  let isCut = true;
  await page.route(/\/rpc\/(impact|project_figures|public_plantings)$/, (route) =>
    isCut ? route.abort() : route.fallback(),
  );

  await visit('/en/impact');
  await expect(page.getByRole('alert')).toContainText('We could not load the figures');
  const method = page.getByRole('region', { name: 'How we count' });
  await method.getByRole('button', { name: 'Download the CSV' }).click();
  await expect(method.getByRole('alert')).toContainText('We could not prepare the file');

  await visit('/en/projects/patamban');
  const figures = page.getByRole('region', { name: 'How this project is doing' });
  await figures.scrollIntoViewIfNeeded();
  await expect(figures.getByRole('alert')).toContainText('We could not load the figures');
  isCut = false;
  await figures.getByRole('button').click();
  await expect(figures.getByRole('heading', { name: 'Latest plantings' })).toBeVisible();
  await expect(figures.getByRole('listitem').first()).toContainText(/\d (tree|replacement)/);
});
