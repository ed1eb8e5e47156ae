import type { Browser, Page } from '@playwright/test';

const PHONE = { viewport: { width: 375, height: 667 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};
const PROCESSOR_SLOWDOWN = 4;

/** Milliseconds. The moments count from the request for the page. */
export interface Felt {
  /** The first frame after React has taken over the whole page. From then on every control answers. */
  answers: number;
  /** The first frame that shows `heading`. */
  showsHeading: number;
  largestPaint: number;
  /** The part of each task beyond 50 ms, added up. */
  longTasks: number;
  /** From a finger's touch to the next frame. The browser reports nothing under 16 ms. */
  slowestTap: number;
  /** All that came over the network. */
  kilobytes: number;
}

/** Runs in the page, before its scripts. */
function takeNotes(heading: string | undefined): void {
  const felt = { answers: 0, showsHeading: 0, largestPaint: 0, longTasks: 0, slowestTap: 0 };
  Reflect.set(window, 'felt', felt);

  const noteNextFrame = (moment: keyof Felt): void =>
    void requestAnimationFrame(() => setTimeout(() => (felt[moment] ||= performance.now())));
  const observe = (type: string, note: (entry: PerformanceEntry) => unknown): void =>
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({
      type,
      durationThreshold: 16,
    } as PerformanceObserverInit);

  observe('mark', ({ name }) => name === 'onInitialClientRender' && noteNextFrame('answers'));
  observe('largest-contentful-paint', ({ startTime }) => (felt.largestPaint = startTime));
  observe('longtask', ({ duration }) => (felt.longTasks += duration - 50));
  observe('event', (event) => {
    if (Reflect.get(event, 'interactionId')) felt.slowestTap = Math.max(felt.slowestTap, event.duration);
  });
  if (heading) {
    new MutationObserver(() => {
      if (document.querySelector('h1')?.textContent === heading) noteNextFrame('showsHeading');
    }).observe(document, { childList: true, subtree: true });
  }
}

/** A first visit, with the throttling really applied. `use` is what the visitor does once the page answers. */
export async function visitOnCheapPhone(
  browser: Browser,
  url: string,
  { heading, use }: { heading?: string; use?: (page: Page) => Promise<void> } = {},
): Promise<Felt> {
  const page = await browser.newPage(PHONE);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', SLOW_NETWORK);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: PROCESSOR_SLOWDOWN });
  let bytes = 0;
  devtools.on('Network.loadingFinished', ({ encodedDataLength }) => (bytes += encodedDataLength));
  // tsx wraps each named function in a helper that the page lacks.
  await page.addInitScript('__name = (wrapped) => wrapped');
  await page.addInitScript(takeNotes, heading);

  // Playwright's own waiting would put scripts in the page, and they would be timed with it.
  const hasCome = async (moment: keyof Felt): Promise<boolean> =>
    (await devtools.send('Runtime.evaluate', { expression: `felt.${moment} > 0` })).result.value;
  await page.goto(url, { waitUntil: use ? 'load' : 'networkidle' });
  const givesUpAt = Date.now() + 30_000;
  while (!(await hasCome(heading ? 'showsHeading' : 'answers'))) {
    if (Date.now() > givesUpAt) throw new Error(`${url} never became ready.`);
    await page.waitForTimeout(200);
  }
  await use?.(page);
  // What follows from the last answer or tap belongs to the visit.
  await page.waitForTimeout(1000);

  const felt = await page.evaluate(() => Reflect.get(window, 'felt'));
  await page.close();
  return { ...felt, kilobytes: bytes / 1024 };
}
