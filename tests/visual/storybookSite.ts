import type { RunningServer } from '@arbolitos/local/listen.ts';
import { startSite } from '@arbolitos/local/startSite.ts';
import { test, type FrameLocator, type Page } from '@playwright/test';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { StoryIndex } from 'storybook/internal/types';

interface StorybookSite {
  readonly url: string;
  /** Opens a path such as `/story/<id>`, and gives its canvas. */
  open(page: Page, path: string): Promise<FrameLocator>;
}

/**
 * Serves the built Storybook to the tests around this call as `npm start` does: under /storybook/, with its
 * content security policy. Drawing the whole sidebar is most of such a test's cost, so name the components that it needs.
 */
export function storybookSite(components?: string[]): StorybookSite {
  let folder: string;
  let site: RunningServer;

  test.beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'arbolitos-'));
    cpSync(process.env.TEST_STORYBOOK_DIR!, folder, { recursive: true });
    const index: StoryIndex = JSON.parse(readFileSync(join(folder, 'index.json'), 'utf8'));
    const kept = Object.entries(index.entries).filter(
      ([id]) => components?.includes(id.replace(/--.*/, '')) ?? true,
    );
    writeFileSync(
      join(folder, 'index.json'),
      JSON.stringify({ ...index, entries: Object.fromEntries(kept) }),
    );
    site = await startSite({ port: 0, siteDir: folder, storybookDir: folder });
  });
  test.afterAll(async () => {
    await site.stop();
    rmSync(folder, { recursive: true });
  });

  return {
    get url() {
      return site.url;
    },
    async open(page, path) {
      await page.goto(`${site.url}/storybook/?path=${path}`);
      return page.frameLocator('#storybook-preview-iframe');
    },
  };
}
