import type { Page } from '@playwright/test';
import { framesDrawn } from './journey.ts';

/** The sum of all shifts so far, which is never less than the web vital's worst window. */
export async function layoutShiftOf(page: Page): Promise<number> {
  await framesDrawn(page);
  return page.evaluate(() => {
    const observer = new PerformanceObserver(() => undefined);
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().reduce((sum, shift) => sum + Reflect.get(shift, 'value'), 0);
  });
}
