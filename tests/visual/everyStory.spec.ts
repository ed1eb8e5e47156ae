import { expect, test, type Page } from '@playwright/test';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { StoryIndex } from 'storybook/internal/types';
import ts from 'typescript';
import { needsFrame } from '../../.storybook/docs/docsParameters.ts';
import { ENTRIES, libraryProgram, ROOT } from '../../scripts/library/program.ts';
import { setPainting } from '../support/pageChecks.ts';
import { dropHighlighter, playStory, setGlobals } from './inPage.ts';
import { serveStorybook } from './serveStorybook.ts';

const storybookDir = process.env.TEST_STORYBOOK_DIR!;

declare const __STORYBOOK_PREVIEW__, __STORYBOOK_ADDONS_CHANNEL__;

/** What each of Storybook's "Set …" buttons sets. */
const SET_BY_BUTTON = { text: '', number: 0, boolean: false, object: {} };

let server: Awaited<ReturnType<typeof serveStorybook>>;
let page: Page;
let stories: Awaited<ReturnType<typeof readStory>>[];

/** Runs in the page. */
async function readStory(storyId: string) {
  const story = await __STORYBOOK_PREVIEW__.loadStory({ storyId });
  const context = __STORYBOOK_PREVIEW__.getStoryContext(story);
  const unset = Object.entries<{ control?: { type?: string; disable?: boolean } }>(story.argTypes).flatMap(
    ([name, { control }]) =>
      control?.type && !control.disable && (context.args[name] ?? null) === null
        ? { name, type: control.type }
        : [],
  );
  const code: string | undefined =
    story.component && (await story.parameters.docs.source.transform('', context));
  return { id: storyId, title: story.title, tags: story.tags, isPlayed: !!story.playFunction, unset, code };
}

/** Runs in the page. */
function setArgs(change: { storyId: string; updatedArgs: object }): Promise<unknown> {
  return new Promise((updated) => {
    __STORYBOOK_ADDONS_CHANNEL__.once('storyArgsUpdated', updated);
    __STORYBOOK_ADDONS_CHANNEL__.emit('updateStoryArgs', change);
  });
}

// These grow with the library.
test.describe.configure({ timeout: 900_000 });

test.beforeAll(async ({ browser }) => {
  test.setTimeout(900_000);
  server = await serveStorybook(storybookDir);
  // For this name Storybook does not wait for animations.
  page = await browser.newPage({ userAgent: 'StorybookTestRunner', reducedMotion: 'reduce' });
  await page.addInitScript(dropHighlighter);
  // An embedded story is not played.
  await page.goto(`${server.url}/iframe.html?embed=true`);
  await page.waitForFunction(() => '__STORYBOOK_PREVIEW__' in window);
  await page.evaluate(setGlobals, { a11y: { manual: true } });
  await setPainting(page, false);

  const { entries }: StoryIndex = JSON.parse(readFileSync(join(storybookDir, 'index.json'), 'utf8'));
  stories = [];
  for (const { id, type } of Object.values(entries))
    if (type === 'story') stories.push(await page.evaluate(readStory, id));
});
test.afterAll(async () => {
  await page.close();
  await server.stop();
});

test('the code shown for each story compiles against the library', () => {
  const folder = join(ROOT, '.build/snippets');
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const files = stories.flatMap(({ id, code }) => {
    if (!code) return [];
    writeFileSync(join(folder, `${id}.tsx`), code);
    return join(folder, `${id}.tsx`);
  });
  expect(files.length).toBeGreaterThan(stories.length / 2);

  const paths = {
    ...Object.fromEntries(Object.entries(ENTRIES).map(([name, file]) => [name, [file]])),
    '@arbolitos/content-loader/generated/*': [join(ROOT, 'tests/fixtures/content/generated/*')],
  };
  const program = libraryProgram({ paths, noUnusedLocals: true, noUnusedParameters: true }, files);
  const problems = files.flatMap((file) => {
    const source = program.getSourceFile(file);
    return [...program.getSyntacticDiagnostics(source), ...program.getSemanticDiagnostics(source)].map(
      ({ messageText }) =>
        `${file.slice(ROOT.length + 1)}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`,
    );
  });
  expect(problems).toEqual([]);
});

test('no "Set …" button breaks a story, and none drawn inside a Docs page takes the focus or covers it', async () => {
  const problems: string[] = [];
  let errors: string[] = [];
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  page.on('pageerror', ({ message }) => errors.push(message));

  for (const { id, unset, isPlayed, ...story } of stories) {
    const isInline = !needsFrame({ ...story, playFunction: isPlayed ? () => {} : undefined });
    const buttons = unset.filter(({ type }) => type in SET_BY_BUTTON);
    if (!isInline && buttons.length === 0) continue;

    const { failure, expectedErrors } = await page.evaluate(playStory, id);
    if (failure) problems.push(`${id}: ${failure}`);
    if (isInline && (await page.locator('#storybook-root :is(:focus, :modal, .Toastify__toast)').count()) > 0)
      problems.push(`${id} takes the focus or covers the page. Tag it 'own-window'.`);
    if (buttons.length === 0) continue;

    errors = [];
    const updatedArgs = Object.fromEntries(buttons.map(({ name, type }) => [name, SET_BY_BUTTON[type]]));
    await page.evaluate(setArgs, { storyId: id, updatedArgs });
    const isBroken = await page.getByText('The story cannot be drawn').isVisible();
    const thrown = errors.filter(
      (text) => /Error/.test(text) && !expectedErrors.some((part) => text.includes(part)),
    );
    if (isBroken || thrown.length > 0)
      problems.push(`${id} breaks with ${JSON.stringify(updatedArgs)}: ${thrown[0]?.split('\n')[0]}`);
  }
  expect(problems).toEqual([]);
});
