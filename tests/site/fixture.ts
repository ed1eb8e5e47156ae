import { test as base, expect, type Page } from '@playwright/test';
import { test as journey } from '../support/journey.ts';
import { PageProblems } from '../support/PageProblems.ts';
import { apiUrl, siteUrl } from '../support/servers.ts';

interface BareFixtures {
  /** A tab with JavaScript off. */
  barePage: Page;
}

interface Tab {
  page: Page;
  problems: PageProblems;
}

const BARE: Parameters<typeof base.extend<object, BareFixtures>>[0] = {
  barePage: [
    async ({ browser }, use) => {
      const context = await browser.newContext({ baseURL: siteUrl(), javaScriptEnabled: false });
      const page = await context.newPage();
      // Only its text is read, and with scripts off no picture loads lazily.
      const devTools = await context.newCDPSession(page);
      await devTools.send('Network.enable');
      const urls = ['avif', 'jpg', 'jpeg', 'png', 'svg', 'webp', 'woff2'].map((type) => `*.${type}`);
      await devTools.send('Network.setBlockedURLs', { urls });
      await use(page);
      await context.close();
    },
    { scope: 'worker' },
  ],
};

/** Each test has a new browser profile, as a journey has. */
export const test = journey.extend<object, BareFixtures>(BARE);

/** One tab visits every page, so that each script is fetched and compiled once. No page finds what another stored. */
export const crawl = base.extend<object, BareFixtures>(BARE).extend<{ tab: Tab }, { sharedTab: Tab }>({
  sharedTab: [
    async ({ browser }, use, { project }) => {
      const { baseURL, locale, timezoneId } = project.use;
      const context = await browser.newContext({ baseURL, locale, timezoneId });
      const problems = await PageProblems.watch(context, [siteUrl(), apiUrl()]);
      await use({ page: await context.newPage(), problems });
      await context.close();
    },
    { scope: 'worker' },
  ],
  tab: async ({ sharedTab }, use) => {
    const { page, problems } = sharedTab;
    await use(sharedTab);
    expect(problems.take(), 'problems in the browser').toEqual([]);

    // A file with no scripts ends the page's work, and unlike a blank page it keeps the process.
    await page.goto('/robots.txt');
    await page.evaluate(async () => {
      localStorage.clear();
      sessionStorage.clear();
      for (const worker of await navigator.serviceWorker.getRegistrations()) await worker.unregister();
      for (const { name = '' } of await indexedDB.databases()) indexedDB.deleteDatabase(name);
    });
    problems.reset();
  },
});
