import type { Backend } from '@arbolitos/local/startBackend.ts';
import { execFileSync } from 'node:child_process';
// Not Playwright, whose watch on the network keeps up to 200 MB of answers inside the tab.
import { launch, type Browser } from 'puppeteer-core';
import { launchOptions } from '../support/browser.ts';
import { apiUrl } from '../support/servers.ts';

/** The site is built for its own backend's address, which this browser takes to mean the given one's. */
export function launchAgainst(backend: Backend): Promise<Browser> {
  const [built, actual] = [apiUrl(), backend.apiUrl].map((url) => new URL(url).host);
  const rules = `MAP ${built} ${actual}, MAP 127.0.0.1 127.0.0.1, MAP * ~NOTFOUND`;
  const { executablePath, args = [] } = launchOptions(`--host-resolver-rules=${rules}`, '--no-sandbox');
  return launch({ executablePath, args, headless: 'shell', networkEnabled: false });
}

/** Gives the resident megabytes of the largest process of a kind. */
export async function memoryOf(browser: Browser, kind: 'renderer' | 'browser'): Promise<() => number> {
  const { processInfo } = await (await browser.target().createCDPSession()).send('SystemInfo.getProcessInfo');
  const ids = processInfo.filter(({ type }) => type === kind).map(({ id }) => id);
  return () => {
    const kilobytes = execFileSync('ps', ['-o', 'rss=', '-p', ids.join()], { encoding: 'utf8' });
    return Math.round(Math.max(...kilobytes.trim().split(/\s+/).map(Number)) / 1024);
  };
}
