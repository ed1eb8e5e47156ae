// The live content changes every week, so only what holds for any valid content is asserted here.
import { brokenAddresses } from '../site/addresses.ts';
import { crawl } from '../site/fixture.ts';
import { PAGES } from '../site/pages.ts';
import { readPage } from '../site/readPage.ts';
import { expect, hydrated } from '../support/journey.ts';

for (const { path, route, language } of PAGES) {
  crawl(`live page ${path}`, async ({ tab: { page, problems } }) => {
    if (route === 'notFound') problems.expect(/status of 404.*\/404\)$/);
    // An article may show a picture from another site, whose name this browser cannot look up.
    problems.expect(/^third party: /, 'net::ERR_NAME_NOT_RESOLVED');

    const response = await page.goto(path);
    await hydrated(page);
    if (route !== 'notFound') expect(response?.status()).toBe(200);
    const facts = await readPage(page);
    expect(facts.language).toBe(language);
    expect(facts.headings).toEqual([expect.stringMatching(/\S/)]);
    expect(await brokenAddresses(facts), `Addresses on ${path} that lead nowhere`).toEqual([]);
  });
}
