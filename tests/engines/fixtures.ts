import { writeFile } from 'node:fs/promises';
import { backendTest, expect } from '../support/journey.ts';
import { apiUrl, siteUrl } from '../support/servers.ts';
import type { Driver, StartDriver } from './drivers/Driver.ts';
import { startChromium, startFirefox } from './drivers/puppeteer.ts';
import { startWebKit } from './drivers/webkit.ts';
import { openGate, type Gate } from './gate.ts';
import { Visitor } from './Visitor.ts';

/** By the name of the Playwright project. */
const DRIVERS: Record<string, StartDriver> = {
  webkit: startWebKit,
  firefox: startFirefox,
  chromium: startChromium,
};

/** Playwright only runs these tests. It cannot drive a browser that it has not patched. */
export const test = backendTest.extend<{ visitor: Visitor }, { gate: Gate; driver: Driver }>({
  gate: [
    // eslint-disable-next-line no-empty-pattern
    async ({}, use) => {
      const gate = await openGate([siteUrl(), apiUrl()]);
      await use(gate);
      gate.close();
    },
    { scope: 'worker' },
  ],
  driver: [
    async ({ gate }, use, { project }) => {
      const driver = await DRIVERS[project.name]!(gate.address);
      await use(driver);
      await driver.close();
    },
    { scope: 'worker' },
  ],
  visitor: async ({ driver, gate }, use, info) => {
    const tab = await driver.newTab();
    await use(new Visitor(tab));
    if (info.status !== 'passed') await writeFile(info.outputPath('failed.png'), await tab.screenshot());
    await tab.close();
    expect(gate.takeProblems(), 'problems in the browser').toEqual([]);
  },
});
