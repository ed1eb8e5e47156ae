import type { Browser, CDPSession, Page } from '@playwright/test';
import { MODES, type ModeName } from '../../.storybook/modes.ts';
import { accessibilityProblems, setPainting, sidewaysProblems, Traffic } from '../support/pageChecks.ts';
import { PageProblems } from '../support/PageProblems.ts';
import {
  contentHeight,
  dropHighlighter,
  freezeWorld,
  hasSitePicture,
  isAtRest,
  playStory,
  setGlobals,
  setSitePictures,
} from './inPage.ts';
import { problemsOverPictures } from './overPictures.ts';
import type { Shot } from './shots.ts';
import { showsRealPictures, SITE_PICTURES_PATH } from './sitePictures.ts';

export interface Capture {
  /** Missing when the story could not be drawn. */
  png?: Buffer;
  problems: string[];
}

const NOW = Date.parse('2025-06-15T18:00:00Z');
const MAX_REST_ROUNDS = 30;

/** One tab in one mode. It goes from story to story without reloading, which is several times faster. */
export class Camera {
  private constructor(
    readonly mode: ModeName,
    private readonly page: Page,
    private readonly devTools: CDPSession,
    private readonly traffic: Traffic,
    private readonly problems: PageProblems,
  ) {}

  static async open(browser: Browser, storybookUrl: string, mode: ModeName): Promise<Camera> {
    const { viewport, locale } = MODES[mode];
    const context = await browser.newContext({
      viewport,
      reducedMotion: 'reduce',
      locale: 'es-MX',
      timezoneId: 'America/Mexico_City',
      // For this name Storybook pauses animations, instead of waiting for them.
      userAgent: `Mozilla/5.0 Chrome/${browser.version()} StorybookTestRunner`,
    });
    // tsx wraps named functions in this helper, which the browser lacks.
    await context.addInitScript('window.__name = (named) => named');
    await context.addInitScript(freezeWorld, NOW);
    await context.addInitScript(dropHighlighter);
    const problems = await PageProblems.watch(context, [storybookUrl]);
    // Storybook warns about itself when it logs a click event as an action.
    problems.expect('Accessing the Story Store is deprecated');
    const page = await context.newPage();

    // An opened map or video gets an empty frame. page.route() would turn the cache off.
    const devTools = await context.newCDPSession(page);
    await devTools.send('Fetch.enable', {
      patterns: [{ urlPattern: 'https://*', resourceType: 'Document' }],
    });
    devTools.on('Fetch.requestPaused', ({ requestId, request }) => {
      problems.expect(request.url);
      const responseHeaders = [{ name: 'Content-Type', value: 'text/html' }];
      // The story may be gone by now.
      devTools
        .send('Fetch.fulfillRequest', { requestId, responseCode: 200, responseHeaders, body: '' })
        .catch(() => {});
    });

    await page.goto(`${storybookUrl}/iframe.html`, { timeout: 0 });
    await page.waitForFunction(() => '__STORYBOOK_PREVIEW__' in window, null, { timeout: 0 });
    // `manual` keeps the accessibility addon from running axe a second time.
    await page.evaluate(setGlobals, { locale, a11y: { manual: true } });
    return new Camera(mode, page, devTools, new Traffic(page), problems);
  }

  async shoot({ storyId, checksAccessibility }: Shot): Promise<Capture> {
    const { page } = this;
    const isReal = showsRealPictures(storyId);
    await page.evaluate(setSitePictures, isReal ? SITE_PICTURES_PATH : undefined);
    await setPainting(page, false);
    const { failure, expectedErrors } = await page.evaluate(playStory, storyId);
    if (failure) return { problems: [failure] };
    await setPainting(page, true);
    await this.comeToRest();

    const { width, height: viewportHeight } = MODES[this.mode].viewport;
    const height = await page.evaluate(contentHeight);
    const problems = await sidewaysProblems(page);
    if (isReal && !(await page.evaluate(hasSitePicture)))
      problems.push("it shows no picture through the site's image component");
    if (checksAccessibility) problems.push(...(await accessibilityProblems(page, 'component')));
    const { data } = await this.devTools.send('Page.captureScreenshot', {
      clip: { x: 0, y: 0, width, height, scale: 1 },
      captureBeyondViewport: height > viewportHeight,
      optimizeForSpeed: true,
    });
    // After the photograph, because it changes the page.
    if (checksAccessibility) {
      const options = { isScreen: storyId.startsWith('screens-'), comeToRest: () => this.comeToRest() };
      problems.push(...(await problemsOverPictures(page, this.devTools, options)));
    }
    const logged = this.problems.take().filter((text) => !expectedErrors.some((part) => text.includes(part)));
    return { png: Buffer.from(data, 'base64'), problems: [...problems, ...logged] };
  }

  /** Takes no picture: `read` is given the story at rest. Throws if it cannot be drawn or played. */
  async inspect<Found>(storyId: string, read: (page: Page) => Promise<Found>): Promise<Found> {
    await setPainting(this.page, false);
    const { failure } = await this.page.evaluate(playStory, storyId);
    if (failure) throw new Error(failure);
    await this.comeToRest();
    return read(this.page);
  }

  close(): Promise<void> {
    return this.page.context().close();
  }

  /** Until a round passes with no request and no change: Swiper and the toasts arrive after their story. */
  private async comeToRest(): Promise<void> {
    let wasStill = false;
    for (let round = 0; round < MAX_REST_ROUNDS; round++) {
      const requests = await this.traffic.take();
      if (wasStill && requests.length === 0) return;
      const modules = requests.map((request) => request.url()).filter((url) => url.endsWith('.js'));
      wasStill = await this.page.evaluate(isAtRest, modules);
    }
    throw new Error('it never stops changing');
  }
}
