// Downloads a list of [trees] trees at the built desk, and watches the tab's memory and its longest freeze.
import { NODE_CLIENT_OPTIONS } from '@arbolitos/local/nodeClient.ts';
import { startBackend, type Backend } from '@arbolitos/local/startBackend.ts';
import { createClient } from '@supabase/supabase-js';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser, Page } from 'puppeteer-core';
import { startCluster } from '../postgres/cluster.ts';
import { siteUrl } from '../support/servers.ts';
import { addStaffMember } from '../support/staff.ts';
import { plantForest } from './plantForest.ts';
import { launchAgainst, memoryOf } from './tab.ts';

const TREES = Number(process.argv[2] ?? 400_000);
const TARGET_MB = 400;
const TARGET_FREEZE_MS = 200;
const SAMPLE_EVERY_MS = 250;
const EXPORT_BUTTON = 'button::-p-text(Descargar lista)';

async function openTrees(browser: Browser, forest: Backend): Promise<Page> {
  const service = createClient(forest.apiUrl, forest.secretKey, NODE_CLIENT_OPTIONS);
  const { email, password } = await addStaffMember(service);
  const page = await browser.newPage();
  page.setDefaultTimeout(0);
  await page.goto(`${siteUrl()}/admin?view=trees`);
  await page.locator('form input:not([type=password])').fill(email);
  await page.locator('input[type=password]').fill(password);
  await page.locator('button::-p-text(Entrar)').click();
  await page.locator(EXPORT_BUTTON).wait();
  return page;
}

/** Gives the name of the file, once it is whole. */
async function download(browser: Browser, page: Page, downloadPath: string): Promise<string> {
  const session = await browser.target().createCDPSession();
  await session.send('Browser.setDownloadBehavior', {
    behavior: 'allowAndName',
    downloadPath,
    eventsEnabled: true,
  });
  await page.locator(EXPORT_BUTTON).click();
  return new Promise((resolve) =>
    session.on('Browser.downloadProgress', ({ state, guid }) => state === 'completed' && resolve(guid)),
  );
}

async function measure(browser: Browser, page: Page, folder: string): Promise<void> {
  const meters = [await memoryOf(browser, 'renderer'), await memoryOf(browser, 'browser')];
  const [tabBefore = 0, browserBefore = 0] = meters.map((read) => read());
  let peaks = [tabBefore, browserBefore];
  const sampler = setInterval(() => {
    peaks = meters.map((read, index) => Math.max(read(), peaks[index]!));
  }, SAMPLE_EVERY_MS);
  const freezes = await page.evaluateHandle(() => {
    const found: number[] = [];
    new PerformanceObserver((tasks) =>
      found.push(...tasks.getEntries().map((task) => task.duration)),
    ).observe({
      type: 'longtask',
    });
    return found;
  });

  const started = Date.now();
  const name = await download(browser, page, folder).finally(() => clearInterval(sampler));
  const file = readFileSync(join(folder, name), 'utf8');
  const seconds = Math.round((Date.now() - started) / 1000);
  const exported = new Set(file.match(/^"ARB-\w{4}-\w{4}/gm)).size;
  if (exported !== TREES) throw new Error(`The file has ${exported} of the ${TREES} trees.`);

  const freeze = Math.round(Math.max(0, ...(await freezes.jsonValue())));
  const [tab = 0, browserPeak = 0] = peaks;
  const miss = (isMet: boolean): string => (isMet ? '' : ' MISS');
  console.log(`
| Exporting ${TREES.toLocaleString('en')} trees | Measured |
|-|-|
| The tab's memory, under ${TARGET_MB} MB | ${tab} MB, from ${tabBefore}${miss(tab < TARGET_MB)} |
| Longest freeze, at most ${TARGET_FREEZE_MS} ms | ${freeze || 'under 50'} ms${miss(freeze <= TARGET_FREEZE_MS)} |
| The browser's own process, which holds the file | ${browserPeak} MB, from ${browserBefore} |
| The file | ${Math.round(file.length / 1024 / 1024)} MB in ${seconds} s |
| The machine's load | ${loadavg()[0]!.toFixed(1)} |`);
}

async function main(): Promise<void> {
  const dataDir = mkdtempSync(join(tmpdir(), 'arbolitos-bench-'));
  const cluster = await startCluster();
  const undo: (() => unknown)[] = [() => rmSync(dataDir, { recursive: true }), () => cluster.stop()];
  try {
    console.log(`Loading ${TREES.toLocaleString('en')} trees…`);
    const place = { dataDir, databaseUrl: cluster.url };
    await (await plantForest(TREES, place)).close();
    const forest = await startBackend({
      ...place,
      port: 0,
      siteUrl: siteUrl(),
      samples: false,
      timers: false,
    });
    undo.push(() => forest.stop());
    const browser = await launchAgainst(forest);
    undo.push(() => browser.close());
    await measure(browser, await openTrees(browser, forest), dataDir);
  } finally {
    for (const step of undo.reverse()) await step();
  }
}

void main();
