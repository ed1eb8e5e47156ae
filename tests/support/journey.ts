import type { SentMail } from '@arbolitos/local/mail/mailbox.ts';
import { NODE_CLIENT_OPTIONS } from '@arbolitos/local/nodeClient.ts';
import { loadSecrets } from '@arbolitos/local/secrets.ts';
import { test as base, type Page, type Response } from '@playwright/test';
import { createClient, type SupabaseClient } from '@supabase/supabase-js';
import { readMailbox } from './backend.ts';
import { expect } from './expect.ts';
import { PageProblems } from './PageProblems.ts';
import { apiUrl, dataDir, siteUrl } from './servers.ts';
import { translateContinuously } from './translator.ts';

export { uniqueEmail } from './backend.ts';
export { expect };

export const PHONE = { width: 375, height: 812 };

export interface BackendFixtures {
  apiUrl: string;
  /** Waits until a mailbox holds `count` mails that contain `text`, and gives them, oldest first. */
  mailTo(address: string, options?: { count?: number; text?: string }): Promise<SentMail[]>;
  /** supabase-js with the secret key, to prepare and inspect rows. */
  service: SupabaseClient;
}

export interface JourneyFixtures {
  /** Every page is under the browser's translator. `TEST_TRANSLATED` turns it on for any journey. */
  isTranslated: boolean;
  /** Fails the test on anything that it was not told to expect. */
  problems: PageProblems;
  /** Opens a path and waits until React has taken the page over. */
  visit(path: string): Promise<Response | null>;
}

/** For after a reload, or a return from a payment page. */
export async function hydrated(page: Page): Promise<void> {
  // Gatsby sets this mark in an effect of the root, which runs after every other first effect.
  await page.waitForFunction(() => performance.getEntriesByName('onInitialClientRender').length > 0);
}

export async function painted(page: Page): Promise<void> {
  await page.waitForFunction(() => performance.getEntriesByName('first-contentful-paint').length > 0);
}

export function framesDrawn(page: Page, count = 2): Promise<void> {
  return page.evaluate(async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  }, count);
}

/** Waits until the translator has caught up with the page. */
export async function translated(page: Page): Promise<void> {
  await page.locator('html.translated-ltr').waitFor({ state: 'attached' });
}

/** Keeps these requests waiting, and gives the function that lets them through. */
export async function holdRequests(page: Page, pattern: string | RegExp): Promise<() => void> {
  let release = (): void => undefined;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(pattern, (route) => released.then(() => route.fallback()));
  return release;
}

/** One local backend, which all journeys share: each makes data of its own. */
export const backendTest = base.extend<BackendFixtures>({
  // Playwright reads a fixture's dependencies from this pattern.
  // eslint-disable-next-line no-empty-pattern
  apiUrl: ({}, use) => use(apiUrl()),
  service: ({ apiUrl }, use) =>
    use(createClient(apiUrl, loadSecrets(dataDir()).secretKey, NODE_CLIENT_OPTIONS)),
  mailTo: ({ apiUrl }, use) =>
    use(async (address, { count = 1, text = '' } = {}) => {
      const read = async (): Promise<SentMail[]> =>
        (await readMailbox(apiUrl, address)).filter((mail) => mail.text?.includes(text));
      await expect
        .poll(async () => (await read()).length, { message: `mail to ${address}`, intervals: [200] })
        .toBeGreaterThanOrEqual(count);
      return (await read()).reverse();
    }),
});

/** That backend, and the built site in Chromium. */
export const test = backendTest.extend<JourneyFixtures>({
  isTranslated: [!!process.env.TEST_TRANSLATED, { option: true }],
  context: async ({ context, isTranslated }, use) => {
    if (isTranslated) await context.addInitScript(translateContinuously);
    await use(context);
  },
  problems: [
    async ({ context, apiUrl }, use) => {
      const problems = await PageProblems.watch(context, [siteUrl(), apiUrl]);
      await use(problems);
      expect(problems.take(), 'problems in the browser').toEqual([]);
    },
    { auto: true },
  ],
  visit: ({ page }, use) =>
    use(async (path) => {
      const response = await page.goto(path);
      await hydrated(page);
      return response;
    }),
});
