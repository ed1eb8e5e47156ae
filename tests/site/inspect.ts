import { otherLanguage } from '@arbolitos/domain/language.ts';
import { expect, type Page } from '@playwright/test';
import { hydrated } from '../support/journey.ts';
import { accessibilityProblems, setPainting, sidewaysProblems, Traffic } from '../support/pageChecks.ts';
import { addressProblems } from './addresses.ts';
import type { SitePage } from './pages.ts';
import { readPage, type PageFacts } from './readPage.ts';
import { scriptKilobytes, sizeProblems } from './scriptSize.ts';
import { keyProblems, spanishProblems } from './wording.ts';

const DESKTOP = { width: 1280, height: 800 };
const NARROWEST = { width: 320, height: 812 };
/** Rows from the database may be the rest. */
const MIN_SHARE_WITHOUT_SCRIPTS = 1 / 3;

function scrollThrough(page: Page): Promise<void> {
  return page.evaluate(async () => {
    for (let top = 0; top < document.body.scrollHeight; top += innerHeight) {
      scrollTo({ top, behavior: 'instant' });
      await new Promise(requestAnimationFrame);
    }
    scrollTo({ top: 0, behavior: 'instant' });
  });
}

/** A link that is replaced as the scripts arrive loses the focus, and a tap that has begun on it. */
function markReplacedBanner(): void {
  new MutationObserver((changes) => {
    const removed = changes.flatMap(({ removedNodes }) => [...removedNodes]);
    if (removed.some((node) => node instanceof Element && node.querySelector('header a[hreflang]')))
      performance.mark('bannerReplaced');
  }).observe(document, { childList: true, subtree: true });
}

function structureProblems({ headings, language }: PageFacts, expected: SitePage): string[] {
  return [
    ...(headings.length === 1 ? [] : [`has ${headings.length} h1 headings`]),
    ...(language === expected.language ? [] : [`says that its language is "${language}"`]),
  ];
}

function noScriptProblems(bare: PageFacts, full: PageFacts): string[] {
  const needed = Math.max(bare.headings.join().length + 1, full.mainText.length * MIN_SHARE_WITHOUT_SCRIPTS);
  const hasContent = bare.headings.length === 1 && bare.mainText.length >= needed;
  const lostLinks = full.links.filter(
    ({ href, inNavigation, hrefLang }) =>
      (inNavigation || hrefLang) && !bare.links.some((link) => link.href === href),
  );
  return [
    ...(hasContent ? [] : ['lacks its main content without JavaScript']),
    ...lostLinks.map(({ href }) => `lacks the link to ${href} without JavaScript`),
  ];
}

/** Its counterpart's own test follows the toggle back. */
async function toggleProblems(page: Page, { language, counterpart }: SitePage): Promise<string[]> {
  const other = otherLanguage(language);
  const toggle = page.locator(`a[hreflang=${other}]:visible`).first();
  const href = (await toggle.count()) > 0 ? await toggle.getAttribute('href') : 'nothing';
  if (href !== counterpart) return [`its language toggle leads to ${href}, not ${counterpart}`];
  await toggle.click();
  await expect(page).toHaveURL(counterpart);
  await expect(page.locator('html')).toHaveAttribute('lang', other);
  return [];
}

/** One visit with JavaScript, in `page`, and one without, in `barePage`, serve every check. */
export async function inspect(
  page: Page,
  barePage: Page,
  target: SitePage,
): Promise<{ faults: string[]; kilobytes: number }> {
  const traffic = new Traffic(page);
  const faults: string[] = [];
  await page.setViewportSize(DESKTOP);
  const watcher = await page.addInitScript(markReplacedBanner);
  const status = (await page.goto(target.path))?.status();
  await watcher.dispose();
  if (status !== 200 && target.route !== 'notFound') return { faults: [`answers ${status}`], kilobytes: 0 };
  await hydrated(page);
  const requests = await traffic.untilIdle();
  if (await page.evaluate(() => performance.getEntriesByName('bannerReplaced').length > 0))
    faults.push('replaces its banner as it loads');
  // Both languages share one layout, so axe takes each at another width.
  if (target.language === 'es') faults.push(...(await accessibilityProblems(page, 'page')));

  await setPainting(page, false);
  await page.setViewportSize(NARROWEST);
  requests.push(...(await traffic.untilIdle()));
  const kilobytes = await scriptKilobytes(requests);
  faults.push(...(await sidewaysProblems(page)));
  await scrollThrough(page);
  await traffic.untilIdle();
  faults.push(...(await sidewaysProblems(page)));
  await setPainting(page, true);
  if (target.language === 'en') faults.push(...(await accessibilityProblems(page, 'page')));

  traffic.stop();
  const facts = await readPage(page);
  const visitorPage = facts.hasForm ? 'pageWithForm' : 'page';
  await barePage.goto(target.path, { waitUntil: 'domcontentloaded' });
  faults.push(
    ...sizeProblems(kilobytes, target.route === 'admin' ? 'staffDesk' : visitorPage),
    ...structureProblems(facts, target),
    ...noScriptProblems(await readPage(barePage), facts),
    ...keyProblems(facts.texts),
    ...(await addressProblems(facts)),
  );
  if (target.language === 'en') {
    await barePage.goto(target.counterpart, { waitUntil: 'domcontentloaded' });
    faults.push(...spanishProblems(facts.texts, (await readPage(barePage)).texts));
  }
  faults.push(...(await toggleProblems(page, target)));
  return { faults: [...new Set(faults)], kilobytes };
}
