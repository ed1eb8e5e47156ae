import type { Browser, Request } from '@playwright/test';
import { systemFontsOf } from '../../support/fonts.ts';
import { holdRequests, hydrated, painted } from '../../support/journey.ts';
import { layoutShiftOf } from '../../support/layoutShift.ts';
import { scriptKilobytes } from '../../site/scriptSize.ts';

export interface FirstLoad {
  scriptKilobytes: number;
  layoutShift: number;
  hasForm: boolean;
  /** A heading or a paragraph is still drawn in a system font after ours have arrived. */
  isInFallback: boolean;
}

/** Loads a page with its fonts and data held back until it is on screen, which is when they can move it. */
export async function firstLoad(
  browser: Browser,
  url: string,
  viewport: { width: number; height: number },
): Promise<FirstLoad> {
  const page = await browser.newPage({ viewport });
  const requests: Request[] = [];
  page.on('request', (request) => requests.push(request));
  const release = await holdRequests(page, /\.woff2$|\/(rest|functions)\/v1\//);

  await page.goto(url, { waitUntil: 'domcontentloaded' });
  await hydrated(page);
  await painted(page);
  release();
  await page.waitForLoadState('networkidle');

  const result = {
    layoutShift: await layoutShiftOf(page),
    isInFallback: (await systemFontsOf(page)).length > 0,
    scriptKilobytes: await scriptKilobytes(requests),
    hasForm: (await page.locator('form').count()) > 0,
  };
  await page.close();
  return result;
}
