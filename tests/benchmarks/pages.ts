import { startSite } from '@arbolitos/local/startSite.ts';
import { chromium } from '@playwright/test';
import { launchOptions } from '../support/browser.ts';
import { scorePages } from './pages/scores.ts';
import { timePages } from './pages/times.ts';
import { weighPages } from './pages/weights.ts';

const DEBUGGING_PORT = 18_499;

async function main(): Promise<void> {
  const floor = await startSite({ port: 0, siteDir: process.env.FLOOR_DIR! });
  const browser = await chromium.launch(launchOptions(`--remote-debugging-port=${DEBUGGING_PORT}`));
  try {
    await timePages(browser, floor.url);
    await weighPages(browser, floor.url);
    await scorePages(DEBUGGING_PORT);
  } finally {
    await browser.close();
    await floor.stop();
  }
}

void main();
