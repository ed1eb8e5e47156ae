import { defineConfig } from '@playwright/test';
import { join } from 'node:path';
import { launchOptions } from './tests/support/browser.ts';

// A site that is already up, such as that of `npm start`, shows the live content.
const content = process.env.TEST_SITE_URL ? process.env.TEST_CONTENT : 'frozen';
const folder = { frozen: 'tests/fixtures/content', second: 'tests/second' }[content ?? ''] ?? '.';
const tsconfig = join(__dirname, folder, 'tsconfig.json');
// For the programs that tests start.
process.env.TSX_TSCONFIG_PATH = tsconfig;

const inBrowser = {
  baseURL: process.env.TEST_SITE_URL,
  launchOptions: launchOptions(),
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
    { name: 'backend', testDir: 'tests/backend' },
    {
      name: 'postgres',
      testDir: 'tests',
      // What the embedded database cannot show: real grants, and requests that really overlap.
      testMatch: [
        'tests/postgres/*.spec.ts',
        'tests/backend/{access,outbox}.spec.ts',
        'tests/backend/books/{fees,rereading}.spec.ts',
        'tests/backend/donations/*.spec.ts',
        'tests/backend/desk/{planting,taxReceipts}.spec.ts',
      ],
    },
    {
      name: 'library',
      testDir: 'tests/library',
      // Two pictures of a card must be equal, whatever was painted before.
      use: { launchOptions: launchOptions('--disable-partial-raster') },
    },
    { name: 'journeys', testDir: 'tests/journeys', use: inBrowser },
    { name: 'site', testDir: 'tests/site', use: inBrowser },
    {
      name: 'live',
      testDir: 'tests',
      testMatch: ['tests/live/*.spec.ts', 'tests/site/sitemap.spec.ts'],
      use: inBrowser,
    },
    { name: 'stories', testDir: 'tests/stories', use: { launchOptions: launchOptions() } },
    { name: 'second', testDir: 'tests/second', use: inBrowser },
    { name: 'visual-checks', testDir: 'tests/visual' },
  ],
});
