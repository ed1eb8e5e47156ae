import { defineConfig } from '@playwright/test';
import { join } from 'node:path';
import { EMBEDDED_ONLY, ON_EMBEDDED } from './scripts/testing/databases.mjs';
import { launchOptions, thriftyLaunchOptions } from './tests/support/browser.ts';

// A site that is already up, such as that of `npm start`, shows the live content.
const content = process.env.TEST_SITE_URL ? process.env.TEST_CONTENT : 'frozen';
const folder = { frozen: 'tests/fixtures/content', second: 'tests/second' }[content ?? ''] ?? '.';
const tsconfig = join(__dirname, folder, 'tsconfig.json');
// For the programs that tests start.
process.env.TSX_TSCONFIG_PATH = tsconfig;

const inBrowser = {
  baseURL: process.env.TEST_SITE_URL,
  launchOptions: thriftyLaunchOptions(),
  locale: 'es-MX',
  timezoneId: 'America/Mexico_City',
  screenshot: 'only-on-failure',
  actionTimeout: 30_000,
} as const;

export default defineConfig({
  tsconfig,
  globalSetup: './scripts/testing/prepareFrozen.mjs',
  // `npm test` runs several layers side by side instead.
  workers: 1,
  forbidOnly: !!process.env.CI,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  outputDir: 'test-results/playwright',
  projects: [
    {
      name: 'backend',
      testDir: 'tests/backend',
      testMatch: process.env.TEST_REST_ON_POSTGRES ? ON_EMBEDDED : undefined,
    },
    { name: 'postgres', testDir: 'tests/backend', testIgnore: EMBEDDED_ONLY },
    // Apart, for databases of their own: these count every row, and know nothing of imported history.
    { name: 'postgres', testDir: 'tests/postgres' },
    {
      name: 'library',
      testDir: 'tests/library',
      // Two pictures of a card must be equal, whatever was painted before.
      use: { launchOptions: launchOptions('--disable-partial-raster') },
    },
    { name: 'journeys', testDir: 'tests/journeys', use: inBrowser },
    // `npm test` leaves out the last, which is there to compare the others with.
    ...['webkit', 'firefox', 'chromium'].map((name) => ({ name, testDir: 'tests/engines' })),
    { name: 'site', testDir: 'tests/site', use: inBrowser },
    {
      name: 'live',
      testDir: 'tests',
      testMatch: ['tests/live/*.spec.ts', 'tests/site/sitemap.spec.ts'],
      use: inBrowser,
    },
    { name: 'stories', testDir: 'tests/stories', use: { launchOptions: thriftyLaunchOptions() } },
    { name: 'second', testDir: 'tests/second', use: inBrowser },
    { name: 'visual-checks', testDir: 'tests/visual', use: { launchOptions: thriftyLaunchOptions() } },
  ],
});
