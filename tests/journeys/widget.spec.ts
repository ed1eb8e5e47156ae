import { WIDGET_SIZE, widgetLine } from '@arbolitos/domain/forests/widget.ts';
import type { Language } from '@arbolitos/domain/language.ts';
import { listen, type RunningServer } from '@arbolitos/local/listen.ts';
import type { Page, Request } from '@playwright/test';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { temporaryFolder } from '../support/backend.ts';
import { expect, holdRequests, test } from '../support/journey.ts';
import { siteUrl } from '../support/servers.ts';

/** Before compression. */
const SCRIPT_BUDGET_BYTES = 15_000;
const FOREST = 'dia-de-las-madres';
const SUMMARY = '**/rpc/forest_summary';

let partner: RunningServer;
let partnerHtml = '';

test.use({ viewport: { width: WIDGET_SIZE.minWidth, height: 600 } });
test.beforeAll(async () => {
  partner = await listen(0, () => new Response(partnerHtml, { headers: { 'Content-Type': 'text/html' } }));
});
test.afterAll(() => partner.stop());
test.beforeEach(({ problems }) => problems.expect(`third party: ${partner.url}/`));

const lineFor = (slug: string, language: Language = 'es'): string =>
  widgetLine({ siteUrl: siteUrl(), slug, language, title: 'Día de las "Madres"' });

async function paste(page: Page, html: string) {
  partnerHtml = `<!doctype html><meta name="referrer" content="no-referrer"><body style="margin:0">${html}`;
  await page.goto(partner.url);
  return page.getByTitle('Día de las "Madres"').contentFrame();
}

test("a partner's page shows a forest lightly, keeps nothing, and leads to its gift", async ({
  page,
  context,
  service,
}) => {
  const { data: forest } = await service.rpc('forest_summary', { slug: FOREST }).throwOnError();
  const requests: Request[] = [];
  page.on('request', (request) => requests.push(request));
  const widget = await paste(page, lineFor(FOREST));

  await expect(widget.getByRole('heading')).toHaveText(forest.title);
  await expect(widget.getByRole('progressbar')).toHaveAttribute('aria-valuemax', String(forest.goal));
  await expect(widget.locator('strong')).toHaveText(forest.trees.toLocaleString('en'));
  await expect(widget.locator('meta[name=robots]')).toHaveAttribute('content', 'noindex');
  const give = widget.getByRole('link', { name: /^Donar a este bosque/ });
  await expect(give).toBeInViewport({ ratio: 1 });

  const scripts = requests.filter((request) => request.resourceType() === 'script');
  const bodies = await Promise.all(scripts.map(async (script) => (await script.response())!.body()));
  expect(bodies).toHaveLength(1);
  expect(bodies[0]!.length).toBeLessThan(SCRIPT_BUDGET_BYTES);
  await expect(widget.locator('script:not([src])')).toHaveCount(0);
  expect(await context.cookies()).toEqual([]);
  expect(await give.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);

  const [tab] = await Promise.all([context.waitForEvent('page'), give.click()]);
  await expect(tab).toHaveURL(`${siteUrl()}/donar?forest=${FOREST}&utm_source=widget&ref=127.0.0.1`);
});

test('it says when it is loading, has failed, knows no such forest or the forest has ended', async ({
  page,
  problems,
}) => {
  problems.expect(/ERR_FAILED/);
  await page.route(SUMMARY, (route) => route.abort(), { times: 1 });
  const release = await holdRequests(page, SUMMARY);
  const widget = await paste(page, lineFor('no-such-forest', 'en'));
  const heading = widget.getByRole('heading');
  const give = widget.getByRole('link', { name: /^Give a tree/ });
  const withoutForest = '/en/donate?utm_source=widget&ref=127.0.0.1';

  await expect(heading).toHaveText('Counting the trees…');
  release();
  await widget.getByRole('button', { name: 'Try again' }).click();
  await expect(heading).toHaveText('This forest is not available');
  await expect(give).toHaveAttribute('href', withoutForest);

  const title = '<b>Ana</b> & "Luis"';
  await page.route(SUMMARY, async (route) => {
    const forest = await (await route.fetch()).json();
    await route.fulfill({ json: { ...forest, titleEn: title, isOpen: false, daysLeft: null } });
  });
  await paste(page, lineFor(FOREST, 'en'));
  await expect(heading).toHaveText(title);
  await expect(widget.getByText('Closed')).toBeVisible();
  await expect(give).toHaveAttribute('href', withoutForest);
});

test('a page that is opened from the disk shows it too', async ({ page }) => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'page.html'), lineFor(FOREST));
  await page.goto(pathToFileURL(join(folder, 'page.html')).href);
  await expect(page.frameLocator('iframe').getByRole('progressbar')).toBeVisible();
  rmSync(folder, { recursive: true });
});

test('every other address refuses to be framed', async ({ page, problems }) => {
  problems.expect(/X-Frame-Options/, /status of 404/);
  const paths = [
    '/',
    '/donar',
    '/admin',
    `/bosque/${FOREST}`,
    '/bosque/no',
    '/en/blog/no',
    '/widget/no',
    '/widgets',
  ];
  await paste(
    page,
    [...paths, '/widget'].map((path) => `<iframe src="${siteUrl()}${path}"></iframe>`).join(''),
  );
  const shown = page.frames().filter((frame) => frame.url().startsWith(`${siteUrl()}/`));
  expect(page.frames()).toHaveLength(paths.length + 2);
  expect(shown.map((frame) => frame.url())).toEqual([`${siteUrl()}/widget`]);
});
