import { contactWords } from '@arbolitos/content-loader/generated/words/contact.ts';
import { theme } from '@arbolitos/ui/tokens/theme.ts';
import { expect, test, type Browser } from '@playwright/test';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MODES } from '../../.storybook/modes.ts';
import { alteredStorybook } from './alteredStorybook.ts';
import { approve } from './approve.ts';
import { compare } from './compare.ts';
import { drawReference } from './drawReference.ts';
import { Pictures } from './Pictures.ts';
import { launchForScreenshots } from './platform.ts';
import { writeReport } from './report/writeReport.ts';
import { picturesIn, review, saveRun, type Result } from './review.ts';
import { serveStorybook } from './serveStorybook.ts';
import { listShots } from './shots.ts';
import { tallyOf } from './tally.ts';

const FORM = 'sections-contact-contactform--default.phone';
const FORM_WITH_PLAY = 'sections-contact-contactform--sending.phone';
const PLATFORM = 'test-chromium2';

const built = process.env.TEST_STORYBOOK_DIR!;
let browser: Browser;
let scratch: string;
const at = (...path: string[]): string => join(scratch, ...path);
const baselines = (): Pictures => new Pictures(at('baselines', PLATFORM));

async function run(filters: string[], storybookDir = built): Promise<Result[]> {
  const known = baselines().names.length > 0 ? baselines() : undefined;
  const results = await review(browser, { storybookDir, baselines: known, outputDir: at('output'), filters });
  saveRun(at('output'), { platform: PLATFORM, filters: [], results });
  return results;
}

function withReplaced(from: string, to: string): string {
  const copy = alteredStorybook(scratch);
  for (const name of readdirSync(join(copy, 'assets')).filter((file) => file.endsWith('.js'))) {
    const file = join(copy, 'assets', name);
    writeFileSync(file, readFileSync(file, 'utf8').replaceAll(from, to));
  }
  return copy;
}

const withMarkup = (html: string): string => alteredStorybook(scratch, html);

test.beforeAll(async () => {
  browser = await launchForScreenshots();
  scratch = mkdtempSync(join(tmpdir(), 'arbolitos-'));
  await new Pictures(at('baselines', 'test-chromium1')).save(FORM, Buffer.from('of an older browser'));
  expect(await run([FORM])).toEqual([{ name: FORM, verdict: 'recorded', problems: [] }]);
  await approve(at('output'), at('baselines'), []);
});

test.afterAll(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

test('an approved picture is drawn the same again, and replaces those of an older Chromium', async () => {
  expect(await run([FORM])).toEqual([{ name: FORM, verdict: 'same', problems: [] }]);
  expect(readdirSync(at('baselines'))).toEqual([PLATFORM]);
});

const CHANGES = {
  '2 px of padding': () => withMarkup('<style>#storybook-root label { padding-left: 2px }</style>'),
  'a slightly different brand colour': () =>
    withReplaced(theme.color.lemon, `#${(parseInt(theme.color.lemon.slice(1), 16) ^ 0x000800).toString(16)}`),
  'one changed word': () =>
    withReplaced(contactWords.es.send, contactWords.es.send.replace(/\S+$/, 'correo')),
};

for (const [change, build] of Object.entries(CHANGES)) {
  test(`${change} is caught, and reported with before, after and difference`, async () => {
    const results = await run([FORM], build());
    expect(results).toMatchObject([{ name: FORM, verdict: 'changed' }]);

    const page = await browser.newPage();
    await page.goto(
      `file://${await writeReport(at('output'), { platform: PLATFORM, filters: [], results })}`,
    );
    for (const kind of ['before', 'after', 'difference'])
      await expect(page.getByAltText(`${FORM}, ${kind}`).first()).toHaveJSProperty(
        'naturalWidth',
        MODES.phone.viewport.width,
      );
    await page.close();
  });
}

test('a story with no baseline and a baseline with no story both show, and are approved by name', async () => {
  await baselines().save('gone--default.phone', readFileSync(baselines().fileOf(FORM)!), 'webp');
  expect(await run([FORM_WITH_PLAY, 'gone--'])).toMatchObject([
    { name: 'gone--default.phone', verdict: 'removed' },
    { name: FORM_WITH_PLAY, verdict: 'new' },
  ]);
  await expect(approve(at('output'), at('baselines'), ['misspelt'])).rejects.toThrow('misspelt');
  await approve(at('output'), at('baselines'), ['gone']);
  expect(baselines().names).toEqual([FORM]);
});

test('pictures drawn from another commit catch a change, and are drawn once for each commit', async () => {
  const padded = CHANGES['2 px of padding']();
  async function verdictAgainst(commit: string, storybookDir: string) {
    const baselines = await drawReference(browser, { commit, storybookDir, folder: at('drawn') }, [FORM]);
    const [result] = await review(browser, {
      storybookDir: built,
      baselines,
      outputDir: at('output'),
      filters: [FORM],
    });
    return result!.verdict;
  }
  expect(await verdictAgainst('first', padded)).toBe('changed');
  expect(await verdictAgainst('second', built)).toBe('same');
  expect(await verdictAgainst('second', padded)).toBe('same');
});

test('after a run against drawn pictures, a whole set on the same system replaces the old one', async () => {
  const picture = readFileSync(baselines().fileOf(FORM)!);
  const root = at('renewed');
  await new Pictures(join(root, 'test-chromium1')).save('kept', picture);
  await new Pictures(at('earlier')).save('kept', picture);
  await picturesIn(at('run')).after.save('altered', picture);
  function approveOn(platform: string, more: Result[] = []) {
    const results: Result[] = [
      { name: 'kept', verdict: 'same', problems: [] },
      { name: 'altered', verdict: 'changed', problems: [] },
      { name: 'gone', verdict: 'removed', problems: [] },
      ...more,
    ];
    saveRun(at('run'), { platform, drawn: { commit: 'first', folder: at('earlier') }, filters: [], results });
    return approve(at('run'), root, []);
  }

  await expect(
    approveOn(PLATFORM, [{ name: 'broken', verdict: 'undrawn', problems: ['it threw'] }]),
  ).rejects.toThrow('no picture of broken');
  expect(readdirSync(root)).toEqual(['test-chromium1']);
  await approveOn(PLATFORM);
  expect(readdirSync(root)).toEqual([PLATFORM]);
  expect(new Pictures(join(root, PLATFORM)).names.sort()).toEqual(['altered', 'kept']);
});

test('only a compared picture passes, and a filter that matches nothing fails', () => {
  const verdicts = ['same', 'changed', 'new', 'removed', 'undrawn', 'recorded'] as const;
  const results = verdicts.map((verdict) => ({ name: `button--${verdict}`, verdict, problems: [] }));
  const run = { platform: PLATFORM, filters: [], results };
  expect(tallyOf(run, true)).toMatchObject({ passed: 1, failed: 5, unchecked: 0 });
  expect(tallyOf(run, false)).toMatchObject({ passed: 1, failed: 4, unchecked: 1 });
  expect(tallyOf({ ...run, filters: ['Button', 'misspelt'] }, true)).toMatchObject({
    failed: 6,
    notes: ['No story matches "misspelt".'],
  });
});

test('a failed play function, an axe violation, a logged error and an overflow each fail a story', async () => {
  const damaged = withMarkup(`
    <style>#storybook-root label { color: #ddd } #storybook-root form { width: 400px }</style>
    <script>
      addEventListener('click', () => { throw new Error('A crash') });
      new MutationObserver(() => console.error('A complaint')).observe(document.getElementById('storybook-root'), { childList: true });
    </script>`);
  const [form, played] = await run([FORM, FORM_WITH_PLAY], damaged);
  for (const problem of ['axe color-contrast', 'A complaint', 'scrolls sideways'])
    expect.soft(form!.problems.join()).toContain(problem);
  expect(played).toMatchObject({ verdict: 'undrawn', problems: [expect.stringContaining('play')] });
});

test('a control that is disabled while it has focus fails a story', async () => {
  const damaged = withMarkup(
    `<script>addEventListener('submit', (event) => (event.submitter.disabled = true))</script>`,
  );
  const [played] = await run([FORM_WITH_PLAY], damaged);
  expect(played!.problems.join()).toContain('disabled while it has focus');
});

test('a screen is drawn in each language', async () => {
  const screen = 'screens-contactscreen--default.phone';
  await run([screen]);
  const { after } = picturesIn(at('output'));
  expect(await compare(after.fileOf(screen)!, readFileSync(after.fileOf(`${screen}-en`)!))).toBeDefined();
});

test('Chromatic is given the same stories in the same modes', async () => {
  const server = await serveStorybook(built);
  const page = await browser.newPage();
  await page.goto(`${server.url}/iframe.html`);
  const names = await page.evaluate<string[]>(`(async () => {
    await __STORYBOOK_PREVIEW__.ready();
    return Object.values(await __STORYBOOK_PREVIEW__.extract()).flatMap(({ id, parameters }) =>
      Object.keys(parameters.chromatic.modes).map((mode) => id + '.' + mode));
  })()`);
  await page.close();
  await server.stop();
  expect(names.sort()).toEqual(
    listShots(built)
      .map(({ name }) => name)
      .sort(),
  );
});
