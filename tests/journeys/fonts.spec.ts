import { systemFontsOf } from '../support/fonts.ts';
import { expect, holdRequests, hydrated, painted, PHONE, test } from '../support/journey.ts';

test.use({ viewport: PHONE });

test('fonts that arrive after the page is drawn are used, and two small files are enough', async ({
  page,
}) => {
  const fetched: string[] = [];
  page.on('request', (request) => request.resourceType() === 'font' && fetched.push(request.url()));
  const release = await holdRequests(page, '**/*.woff2');
  await page.goto('/donar', { waitUntil: 'domcontentloaded' });
  await hydrated(page);
  await painted(page);
  expect(await systemFontsOf(page)).not.toEqual([]);

  release();
  await expect.poll(() => systemFontsOf(page)).toEqual([]);
  expect(fetched).toEqual([expect.stringContaining('-core-'), expect.stringContaining('-core-')]);

  // The names of donors have other letters.
  await page.getByRole('heading', { level: 1 }).evaluate((heading) => heading.append(' Conceição Łukasz'));
  await expect.poll(() => fetched).toHaveLength(4);
  await expect.poll(() => systemFontsOf(page)).toEqual([]);
});
