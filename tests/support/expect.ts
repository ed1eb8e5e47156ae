import { expect as base, type Locator } from '@playwright/test';

/** Playwright's own `toBeVisible` describes the whole page after each look that fails, which costs more than the look. */
export const expect = base.extend({
  async toBeVisible(locator: Locator, { timeout }: { timeout?: number } = {}) {
    try {
      await locator.waitFor({ state: this.isNot ? 'hidden' : 'visible', timeout: timeout ?? this.timeout });
      return { pass: !this.isNot, message: () => '' };
    } catch (error) {
      return { pass: this.isNot, message: () => String(error) };
    }
  },
});
