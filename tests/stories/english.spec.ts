import { expect, test, type Page } from '@playwright/test';
import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { PHRASES } from '../../.storybook/english/index.ts';
import { readPage, type PageText } from '../site/readPage.ts';
import { flatten, keyProblems, spanishDetector } from '../site/wording.ts';
import { Camera } from '../visual/Camera.ts';
import { inTime } from '../visual/captureAll.ts';
import { serveStorybook } from '../visual/serveStorybook.ts';
import { listShots } from '../visual/shots.ts';

const storybookDir = process.env.TEST_STORYBOOK_DIR!;
const filters = process.env.TEST_STORIES?.split(' ').filter(Boolean);
const spanishProblems = spanishDetector(PHRASES);

const englishContent = new Set<string>();
test.beforeAll(() => {
  // Playwright compiles what is required, and not what is imported at run time.
  const load = createRequire(__filename);
  const folder = dirname(load.resolve('@arbolitos/content-loader/generated/organization.ts'));
  for (const file of readdirSync(folder).filter((name) => name.endsWith('.ts'))) {
    const exported: Record<string, { en?: unknown } | undefined> = load(join(folder, file));
    for (const [, text] of flatten(Object.values(exported).map((content) => content?.en)))
      englishContent.add(text.trim());
  }
});

const readFields = (): PageText[] =>
  [...document.querySelectorAll<HTMLInputElement>('textarea, input:not([type=radio], [type=checkbox])')]
    .filter((field) => field.checkVisibility())
    .map((field) => ({ text: field.value, language: field.closest('[lang]')?.getAttribute('lang') ?? '' }));

/** With what its fields hold, and the e-mail in its frame. */
async function wordingProblems(page: Page): Promise<string[]> {
  const frames = page.frames().filter((frame) => !frame.parentFrame() || frame.url() === 'about:srcdoc');
  const texts = await page.evaluate(readFields);
  for (const frame of frames) texts.push(...(await readPage(frame)).texts);
  // No Spanish twin is drawn, so any text is taken to be on it, unless the content wrote it as English.
  const suspects = texts.filter(({ text }) => !englishContent.has(text));
  return [...new Set([...spanishProblems(texts, suspects), ...keyProblems(texts)])];
}

test('every story plays in English, and shows no Spanish', async ({ browser }) => {
  // Each story has a limit of its own.
  test.setTimeout(0);
  const shots = listShots(storybookDir, filters);
  const idsAt = (isPhone: boolean): Set<string> =>
    new Set(shots.filter(({ mode }) => mode.startsWith('phone') === isPhone).map(({ storyId }) => storyId));
  const wide = idsAt(false);
  const groups = [
    ['desktop-en', [...wide]],
    ['phone-en', [...idsAt(true)].filter((id) => !wide.has(id))],
  ] as const;
  expect(shots.length, 'stories with that name').toBeGreaterThan(0);

  const server = await serveStorybook(storybookDir);
  const problems: string[] = [];
  for (const [mode, storyIds] of groups) {
    let camera: Camera | undefined;
    for (const storyId of storyIds) {
      camera ??= await inTime(Camera.open(browser, server.url, mode));
      const found = await inTime(camera.inspect(storyId, wordingProblems)).catch(async (error: Error) => {
        // What a broken story left behind must not fail the next one.
        await camera?.close();
        camera = undefined;
        // The whole page follows the first line.
        return error.message.split('\n', 1);
      });
      problems.push(...found.map((problem) => `${storyId}: ${problem}`));
    }
    await camera?.close();
  }
  await server.stop();
  expect(problems, 'Give each text its English in .storybook/english/. See docs/designers.md.').toEqual([]);
});
