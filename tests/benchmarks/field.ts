// Plants and photographs [photos] trees of a batch of 2,000 with the backend down, then sends them, and watches the tab's memory.
import { readWhole } from '@arbolitos/desk/port/list.ts';
import { createDesk } from '@arbolitos/desk/supabase/createDesk.ts';
import { NODE_CLIENT_OPTIONS } from '@arbolitos/local/nodeClient.ts';
import { PUBLISHABLE_KEY } from '@arbolitos/local/publishableKey.mjs';
import { startBackend, type Backend } from '@arbolitos/local/startBackend.ts';
import type { Credentials } from '@arbolitos/server/desk/staff.ts';
import { createClient, type SupabaseClient } from '@supabase/supabase-js';
import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser, Page } from 'puppeteer-core';
import sharp from 'sharp';
import WebSocket from 'ws';
import { installCamera, pointCameraAt, tagOf } from '../support/camera.ts';
import { siteUrl } from '../support/servers.ts';
import { addStaffMember } from '../support/staff.ts';
import { launchAgainst, memoryOf } from './tab.ts';

const TREES = 2000;
const PHOTOS = Number(process.argv[2] ?? 500);
const TARGET_MB = 400;
const SAMPLE_EVERY_MS = 250;

// supabase-js needs one to start, and Node 20 has none.
Object.assign(globalThis, { WebSocket });

const serviceOf = ({ apiUrl, secretKey }: Backend): SupabaseClient =>
  createClient(apiUrl, secretKey, NODE_CLIENT_OPTIONS);

/** Twelve megapixels, and as hard to compress as leaves are. */
async function writePhoto(path: string): Promise<void> {
  const noise = { type: 'gaussian', mean: 110, sigma: 40 } as const;
  const grain = sharp({ create: { width: 800, height: 600, channels: 3, background: 'black', noise } });
  await sharp(await grain.png().toBuffer())
    .resize(4000, 3000)
    .jpeg({ quality: 88 })
    .toFile(path);
}

async function giveBatch(backend: Backend): Promise<{ planter: Credentials; treeIds: string[] }> {
  const service = serviceOf(backend);
  const [clerk, planter] = [await addStaffMember(service, 'office'), await addStaffMember(service, 'field')];
  const office = createDesk({
    url: backend.apiUrl,
    publishableKey: PUBLISHABLE_KEY,
    projects: [],
    builtInSlugs: [],
  });
  await office.session.signIn(clerk.email, clerk.password);
  await office.donations.record({
    ...{ key: randomUUID(), pledge: { kind: 'tree', treeCount: TREES }, receivedOn: '2025-01-10' },
    ...{ firstName: 'Ana', lastName: 'Ruiz', email: null, language: 'es' },
    ...{ reference: null, projectSlug: null, dedication: null, listing: null },
  });
  const { id } = await office.plantings.reserve({ key: randomUUID(), projectSlug: 'patamban', count: TREES });
  await office.care.give(id, (await office.care.crew(id))[0]!.id, true);
  const trees = await readWhole(office.field.trees, { filter: { batchId: id } });
  return { planter, treeIds: trees.slice(0, PHOTOS).map((tree) => tree.id) };
}

/** It takes no handle, which would keep an element in the memory that is measured. */
const sees = (page: Page, text: string): Promise<unknown> =>
  page.waitForFunction((wanted) => document.body.innerText.includes(wanted), { polling: 50 }, text);
const press = (page: Page, selector: string, text: string): Promise<void> =>
  page.locator(`main ${selector}::-p-text(${text})`).click();

async function takeOffline(browser: Browser, { email, password }: Credentials): Promise<Page> {
  await browser.defaultBrowserContext().overridePermissions(siteUrl(), ['geolocation']);
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  await page.setViewport({ width: 375, height: 667, deviceScaleFactor: 2 });
  await page.setGeolocation({ latitude: 19.8071, longitude: -102.2913, accuracy: 5 });
  await page.evaluateOnNewDocument(installCamera);
  await page.goto(`${siteUrl()}/admin`);
  await page.locator('form input:not([type=password])').fill(email);
  await page.locator('input[type=password]').fill(password);
  await press(page, 'button', 'Entrar');
  await press(page, 'button', 'Llevar sin señal');
  await sees(page, 'Lista sin señal');
  return page;
}

async function plant(page: Page, treeIds: string[], photo: string): Promise<void> {
  await press(page, 'a', 'Abrir la plantación');
  await press(page, 'a', 'Plantar');
  await page.locator('input[name=species]').fill('Pino michoacano');
  await press(page, 'button', 'Continuar');
  for (const treeId of treeIds) {
    await page.evaluate(pointCameraAt, tagOf(treeId));
    await sees(page, 'Tomar foto');
    const input = await page.$('input[type=file]');
    await input!.uploadFile(photo);
    await input!.dispose();
    await press(page, 'button', 'Guardar y seguir');
    await sees(page, 'Escribir o elegir');
  }
}

async function peakDuring(browser: Browser, work: () => Promise<unknown>): Promise<string> {
  const read = await memoryOf(browser, 'renderer');
  const started = Date.now();
  let peak = read();
  const sampler = setInterval(() => (peak = Math.max(peak, read())), SAMPLE_EVERY_MS);
  await work().finally(() => clearInterval(sampler));
  peak = Math.max(peak, read());
  return `${peak} MB${peak < TARGET_MB ? '' : ' MISS'}, in ${((Date.now() - started) / 1000).toFixed(1)} s`;
}

async function main(): Promise<void> {
  const dataDir = mkdtempSync(join(tmpdir(), 'arbolitos-bench-'));
  const start = (port: number): Promise<Backend> =>
    startBackend({ dataDir, port, siteUrl: siteUrl(), samples: false, timers: false });
  let backend: Backend | undefined;
  let browser: Browser | undefined;
  try {
    const photo = join(dataDir, 'photo.jpg');
    await writePhoto(photo);
    backend = await start(0);
    const port = Number(new URL(backend.apiUrl).port);
    const { planter, treeIds } = await giveBatch(backend);
    browser = await launchAgainst(backend);
    const page = await takeOffline(browser, planter);
    await backend.stop();
    backend = undefined;

    console.log(`Planting ${PHOTOS} trees…`);
    const planting = await peakDuring(browser, () => plant(page, treeIds, photo));
    const { usage = 0 } = await page.evaluate(() => navigator.storage.estimate());
    const reopening = await peakDuring(browser, async () => {
      await page.goto(`${siteUrl()}/admin?view=field`);
      await press(page, 'a', 'Abrir la plantación');
      await sees(page, `${PHOTOS} de 2,000 plantados`);
      await press(page, 'a', 'Ver envíos');
      await sees(page, `Por enviar (${PHOTOS})`);
    });
    backend = await start(port);
    const sending = await peakDuring(browser, async () => {
      await page.evaluate(() => window.dispatchEvent(new Event('online')));
      // In steps, each of which is well within the time limit.
      for (let left = PHOTOS; left > 0; left -= 25)
        await page.waitForFunction(
          (most) => Number(/Por enviar \((\d+)/.exec(document.body.innerText)?.[1] ?? 0) <= most,
          { polling: 500 },
          Math.max(0, left - 25),
        );
    });
    const { data } = await serviceOf(backend).from('trees').select('id').not('photo_path', 'is', null);
    if (data?.length !== PHOTOS) throw new Error(`${data?.length} of the ${PHOTOS} photos arrived.`);

    const megabytes = (bytes: number): string => `${(bytes / 1024 / 1024).toFixed(1)} MB`;
    console.log(`
| A batch of 2,000 trees with ${PHOTOS} queued photos | The tab's memory, under ${TARGET_MB} MB |
|-|-|
| Scanning, photographing and saving them all | ${planting} |
| Opening the desk again, the batch and the queue | ${reopening} |
| Sending them | ${sending} |
| Each photo as taken | ${megabytes(statSync(photo).size)} |
| Stored on the phone | ${megabytes(usage)} |
| The machine's load | ${loadavg()[0]!.toFixed(1)} |`);
  } finally {
    await browser?.close();
    await backend?.stop();
    rmSync(dataDir, { recursive: true });
  }
}

void main();
