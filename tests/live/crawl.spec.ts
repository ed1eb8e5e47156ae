// The live content changes every week, so only what holds for any valid content is asserted here.
import { brokenAddresses, isOurs } from '../site/addresses.ts';
import { PAGES } from '../site/pages.ts';
import { readPage } from '../site/readPage.ts';
import { expect, test } from '../support/journey.ts';

for (const { path, route, language } of PAGES) {
  test(`live page ${path}`, async ({ page, context, visit, problems }) => {
    if (route === 'notFound') problems.expect(/status of 404.*\/404\)$/);
    // An article may show a picture from another site, which is never asked for it.
    problems.expect(/^third party: /);
    await context.route(
      (url) => !isOurs(url),
      (request) => request.fulfill(),
    );

    const response = await visit(path);
    if (route !== 'notFound') expect(response?.status()).toBe(200);
    const facts = await readPage(page);
    expect(facts.language).toBe(language);
    expect(facts.headings).toEqual([expect.stringMatching(/\S/)]);
    expect(await brokenAddresses(facts), `Addresses on ${path} that lead nowhere`).toEqual([]);
  });
}
