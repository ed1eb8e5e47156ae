import type { Page } from '@playwright/test';

/** The sum of all shifts so far, which is never less than the web vital's worst window. */
export function layoutShiftOf(page: Page): Promise<number> {
  return page.evaluate(async () => {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    const observer = new PerformanceObserver(() => undefined);
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().reduce((sum, shift) => sum + Reflect.get(shift, 'value'), 0);
  });
}
