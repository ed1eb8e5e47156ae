import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { expect, holdRequests, hydrated, painted, test } from '../support/journey.ts';
import { layoutShiftOf } from '../support/layoutShift.ts';
import { toggleLanguage } from '../support/place.ts';

/** The sample database's tree that died and was replaced. */
const ID = 'ARB-7K3M-9QX2';

interface Shared {
  text?: string;
  bytes: number[];
}

test.use({ viewport: { width: 375, height: 667 } });

const titleOf = (page: Page) => page.getByRole('heading', { level: 1 });

test('a link opens on its tree with nothing moving, and the phone shares its picture', async ({ page }) => {
  const shared: Shared[] = [];
  await page.exposeFunction('record', (share: Shared) => shared.push(share));
  // A stand-in for the phone's share sheet.
  await page.addInitScript(() =>
    Object.assign(navigator, {
      canShare: () => true,
      share: async ({ text, files: [file] = [] }: ShareData) =>
        file && Reflect.get(window, 'record')({ text, bytes: [...new Uint8Array(await file.arrayBuffer())] }),
    }),
  );
  const sendScripts = await holdRequests(page, /\.js$/);
  const sendTree = await holdRequests(page, /find_tree/);
  const lookUps: string[] = [];
  page.on('request', (request) => request.url().endsWith('/find_tree') && lookUps.push(request.method()));
  await page.goto(`/mis-arbolitos?id=${ID}`, { waitUntil: 'commit' });
  await painted(page);
  const waiting = page.getByText('Buscando el arbolito…');
  await expect(waiting).toBeInViewport();
  await expect(page.getByText('Mi aportación al planeta')).toBeHidden();
  // The database is asked while the scripts are on their way, and not again.
  await expect.poll(() => lookUps).toEqual(['POST']);
  sendScripts();
  await hydrated(page);
  await expect(titleOf(page)).toHaveText('Buscando el arbolito…');
  sendTree();

  await expect(titleOf(page)).toHaveText('Abuela Chela');
  expect(lookUps).toEqual(['POST']);
  await expect(titleOf(page)).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('img', { name: 'Foto de Abuela Chela' })).toBeInViewport({ ratio: 1 });
  await expect(page).toHaveTitle(new RegExp(`^Abuela Chela · ${ID}`));
  expect(await layoutShiftOf(page)).toBeLessThan(0.01);

  const story = page.getByRole('region', { name: 'Su historia' }).getByRole('heading', { level: 3 });
  await expect(story).toContainText([
    'donación',
    'Llegó a la tierra',
    'sin vida',
    'uno nuevo',
    'estaba vivo',
  ]);
  await expect(page.getByText('Pinus pseudostrobus', { exact: true })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Plantar en Patamban' })).toHaveAttribute(
    'href',
    '/donar?project=patamban',
  );

  // Until the picture is drawn, a tap shares the link alone.
  await expect(async () => {
    await page.getByRole('button', { name: 'Compartir' }).click();
    expect(shared).not.toEqual([]);
  }).toPass();
  expect(shared[0]!.text).toContain(page.url());
  expect(await sharp(Buffer.from(shared[0]!.bytes)).metadata()).toMatchObject({
    format: 'jpeg',
    width: 1080,
  });
});

test('a search leads to the tree, in either language, and Back to the search', async ({
  page,
  visit,
  problems,
}) => {
  const search = async (typed: string): Promise<void> => {
    await page.getByRole('search').getByRole('textbox').fill(typed);
    await page.keyboard.press('Enter');
  };
  await visit('/mis-arbolitos');
  await search('arb 7k3m 9qx2');
  await expect(titleOf(page)).toHaveText('Abuela Chela');
  await expect(titleOf(page)).toBeInViewport();
  await expect(page.getByRole('main')).toBeFocused();
  await expect(page).toHaveURL(`/mis-arbolitos?id=${ID}`);
  await expect(page).toHaveTitle(/^Abuela Chela/);

  await search('ARB-7K3M-9QX3');
  await expect(page.getByText(/^Revisa el ID/)).toBeInViewport();
  await expect(page).toHaveTitle(/^Mis Arbolitos/);
  await page.goBack();
  await expect(titleOf(page)).toHaveText('Abuela Chela');
  await toggleLanguage(page, 'EN');
  await expect(page.getByRole('heading', { name: 'Smooth-bark Mexican pine' })).toBeVisible();
  await expect(page).toHaveTitle(/^Abuela Chela/);
  await page.goBack();
  await expect(page.getByText('Los resultados de la búsqueda aparecerán aquí')).toBeVisible();

  problems.expect(/ERR_FAILED/);
  await page.route(/find_tree/, (route) => route.abort());
  await visit(`/mis-arbolitos?id=${ID}`);
  await expect(page.getByText(/^No pudimos hacer la búsqueda/)).toBeInViewport();
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Reintentar' }).click();
  await expect(page.getByRole('heading', { name: 'Abuela Chela' })).toBeInViewport();
});

test('a tree that comes before the scripts is drawn at once, and the search still follows', async ({
  page,
}) => {
  const lookUps: string[] = [];
  page.on(
    'requestfinished',
    (request) => request.url().endsWith('/find_tree') && lookUps.push(request.method()),
  );
  const sendScripts = await holdRequests(page, /\.js$/);
  await page.goto(`/mis-arbolitos?id=${ID}`, { waitUntil: 'commit' });
  await expect.poll(() => lookUps).toEqual(['POST']);
  sendScripts();
  await expect(titleOf(page)).toHaveText('Abuela Chela');
  await expect(page).toHaveTitle(/^Abuela Chela/);
  expect(lookUps).toEqual(['POST']);

  await page.getByRole('search').getByRole('textbox').fill('ARB-7K3M-9QX3');
  await page.keyboard.press('Enter');
  await expect(page.getByText(/^Revisa el ID/)).toBeInViewport();
});

test('its photo is asked for after the scripts, without waiting for React', async ({ page, problems }) => {
  problems.expect('was preloaded');
  const photos: string[] = [];
  page.on('request', (request) => request.url().includes('/tree-photos/') && photos.push(request.url()));
  await page.route(/\.js$/, (route) => route.fulfill({ contentType: 'text/javascript', body: '' }));
  const sendScripts = await holdRequests(page, /\.js$/);
  const found = page.waitForResponse(/find_tree/);
  await page.goto(`/mis-arbolitos?id=${ID}`, { waitUntil: 'domcontentloaded' });
  await (await found).finished();
  // A request that the answer had set off would be reported before this one.
  await page.evaluate(() => fetch('/robots.txt'));
  expect(photos).toEqual([]);

  sendScripts();
  await expect.poll(() => photos).toHaveLength(1);
  await page.unrouteAll();
  await page.reload();
  await expect(page.getByRole('img', { name: 'Foto de Abuela Chela' })).toHaveAttribute('src', photos[0]!);
});
