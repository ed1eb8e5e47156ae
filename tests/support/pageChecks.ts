import type { Page, Request } from '@playwright/test';
import type Axe from 'axe-core';
import { readFileSync } from 'node:fs';

declare const axe: typeof Axe;

const AXE_SOURCE = readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8');
const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** Sent this way it is compiled once for each tab, and through `page.evaluate` once for each page. */
async function loadAxe(page: Page): Promise<void> {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Runtime.evaluate', { expression: `${AXE_SOURCE};0` });
  await devTools.detach();
}

/**
 * Drawing frames that nobody sees is costly. Chromium still lays out a page that is this
 * faint, and it counts as visible, but nothing is painted. axe needs the painting back.
 */
export async function setPainting(page: Page, isPainted: boolean): Promise<void> {
  await page.evaluate(
    (opacity) => (document.documentElement.style.opacity = opacity),
    isPainted ? '' : '0.0001',
  );
}

/** A whole `page` also answers for axe's best practices, such as landmarks and the order of headings. */
export async function accessibilityProblems(page: Page, scope: 'page' | 'component'): Promise<string[]> {
  if (!(await page.evaluate(() => 'axe' in window))) await loadAxe(page);
  return page.evaluate(
    async ({ isPage, tags }) => {
      const { violations } = await axe.run(isPage ? document : document.body, {
        runOnly: isPage ? [...tags, 'best-practice'] : tags,
        resultTypes: ['violations'],
        selectors: false,
        iframes: false,
        preload: false,
      });
      return violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary = '' }) =>
          `axe ${id}: ${html.slice(0, 160)} ${failureSummary}`.replace(/\s+/g, ' '),
        ),
      );
    },
    { isPage: scope === 'page', tags: WCAG_22_AA },
  );
}

export function sidewaysProblems(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const { scrollWidth, clientWidth } = document.documentElement;
    if (scrollWidth <= clientWidth) return [];
    const widest = [...document.body.querySelectorAll('*')].findLast(
      (element) => Math.abs(element.getBoundingClientRect().right + scrollX - scrollWidth) < 1,
    );
    const cause = widest?.outerHTML.slice(0, 160) ?? '';
    return [`scrolls sideways by ${scrollWidth - clientWidth} px at ${clientWidth} px ${cause}`];
  });
}

/** Follows a page's requests, so that a test can wait for them to end instead of sleeping. */
export class Traffic {
  private readonly open = new Map<Request, () => void>();
  private started: { request: Request; ended: Promise<void> }[] = [];
  readonly stop: () => void;

  constructor(private readonly page: Page) {
    const start = (request: Request): void => {
      // A video keeps its request open for as long as it likes.
      if (request.resourceType() === 'media') return;
      this.started.push({ request, ended: new Promise((end) => this.open.set(request, end)) });
    };
    const end = (request: Request): void => {
      this.open.get(request)?.();
      this.open.delete(request);
    };
    page.on('request', start).on('requestfinished', end).on('requestfailed', end);
    this.stop = () => page.off('request', start).off('requestfinished', end).off('requestfailed', end);
  }

  /** The requests made since the last call, once they have all ended. */
  async take(): Promise<Request[]> {
    const taken = this.started.splice(0);
    await Promise.all(taken.map(({ ended }) => ended));
    return taken.map(({ request }) => request);
  }

  /** Every request until the page is idle and asks for nothing more. */
  async untilIdle(): Promise<Request[]> {
    await this.page.evaluate(async () => {
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      await new Promise((idle) => requestIdleCallback(idle, { timeout: 1000 }));
    });
    const requests = await this.take();
    return requests.length > 0 ? [...requests, ...(await this.untilIdle())] : [];
  }
}
