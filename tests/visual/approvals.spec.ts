// Two clones of a small repository stand in for a Linux machine and a Mac, which sets its letters wider.
import { expect, test, type Browser } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Approvals } from './Approvals.ts';
import { approve } from './approve.ts';
import { namedBy } from './namedBy.ts';
import { launchForScreenshots } from './platform.ts';
import { referenceFor } from './reference.ts';
import { review, saveRun } from './review.ts';
import { STORY, tinyStorybook } from './tinyStorybook.ts';

const PHONE = `${STORY}.phone`;
const DESKTOP = `${STORY}.desktop`;
const LOOK = 'packages/look.css';
const look = (phone: number, desktop: number): string =>
  `#storybook-root label { padding-left: ${phone}px; @media (min-width: 800px) { padding-left: ${desktop}px } }`;

let browser: Browser;
let scratch: string;
test.beforeAll(async () => {
  browser = await launchForScreenshots();
  scratch = mkdtempSync(join(tmpdir(), 'arbolitos-'));
});
test.afterAll(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

function machine(platform: string, ownStyle = '') {
  const root = join(scratch, platform);
  const baselinesRoot = join(root, 'baselines');
  const outputDir = join(scratch, `${platform}-output`);
  const identity = ['user.name=Ana', 'user.email=ana@example.org', 'commit.gpgsign=false'];
  const git = (...args: string[]): string =>
    String(
      execFileSync('git', [...identity.flatMap((each) => ['-c', each]), ...args], {
        cwd: root,
        stdio: 'pipe',
      }),
    );
  const built = new Map<string, string>();
  function storybookWith(css: string): string {
    if (!built.has(css)) built.set(css, tinyStorybook(scratch, `${ownStyle} ${css}`));
    return built.get(css)!;
  }
  mkdirSync(root);

  return {
    git,
    files: (folder = '') => readdirSync(join(baselinesRoot, folder)),
    write(file: string, text: string) {
      mkdirSync(join(root, 'packages'), { recursive: true });
      writeFileSync(join(root, file), text);
    },
    commit() {
      git('add', '--all');
      git('commit', '--message=A change');
    },
    approve: (...names: string[]) => approve(outputDir, baselinesRoot, names, root),
    /** The verdicts on the phone and on the desktop. */
    async run(filters = [PHONE, DESKTOP]) {
      const storybookDir = storybookWith(readFileSync(join(root, LOOK), 'utf8'));
      const { baselines, notes, ...reference } = await referenceFor({
        ...{ browser, platform, root, baselinesRoot, storybookDir, filters },
        cache: join(scratch, `${platform}-cache`),
        build: async (commit) => storybookWith(git('show', `${commit}:${LOOK}`)),
      });
      const results = await review(browser, { storybookDir, baselines, outputDir, filters });
      saveRun(outputDir, { platform, ...reference, filters: [], results });
      return results.map(({ verdict }) => verdict).reverse();
    },
  };
}

test('what a Mac approves holds everywhere, for that picture only, until Linux makes it a baseline', async () => {
  const linux = machine('linux-chromium1');
  const mac = machine('darwin-chromium1', '* { letter-spacing: 0.2px }');
  linux.git('init', '--initial-branch=main');
  linux.write(LOOK, look(0, 0));
  await linux.run();
  await linux.approve();
  linux.commit();
  mac.git('clone', pathToFileURL(join(scratch, 'linux-chromium1')).href, '.');

  await test.step('the Mac approves one of two changes, with no second set', async () => {
    mac.write(LOOK, look(2, 2));
    expect(await mac.run()).toEqual(['changed', 'changed']);
    // Made after the review, and committed together with the approval.
    mac.write(LOOK, look(9, 2));
    await mac.approve(PHONE);
    mac.commit();
    expect(mac.files()).toEqual(['approvals', 'linux-chromium1']);
    expect(mac.files('approvals')).toHaveLength(2);
  });

  await test.step('a later change fails on both, even after a rebase', async () => {
    linux.write('packages/other.ts', 'meanwhile');
    linux.commit();
    mac.git('pull', '--rebase');
    linux.git('pull', '--ff-only', join(scratch, 'darwin-chromium1'), 'main');
    expect(await mac.run([PHONE])).toEqual(['changed']);
    expect(await linux.run([PHONE])).toEqual(['changed']);
  });

  await test.step('the reviewed picture passes on both, and the old one no longer does', async () => {
    linux.write(LOOK, look(0, 0));
    expect(await linux.run([PHONE])).toEqual(['changed']);
    for (const each of [linux, mac]) {
      each.write(LOOK, look(2, 2));
      expect(await each.run()).toEqual(['same', 'changed']);
    }
    linux.git('restore', '.');
  });

  await test.step('a second approval takes over the first', async () => {
    await mac.approve(DESKTOP);
    expect(mac.files('approvals')).toHaveLength(2);
    mac.commit();
    linux.git('pull', '--ff-only', join(scratch, 'darwin-chromium1'), 'main');
    expect(await linux.run()).toEqual(['same', 'same']);
  });

  await test.step('Linux turns the record into baselines', async () => {
    expect((await linux.approve()).settled).toEqual([DESKTOP, PHONE]);
    expect(linux.files()).toEqual(['linux-chromium1']);
    linux.commit();
    mac.git('pull', '--ff-only');
    for (const each of [linux, mac]) expect(await each.run([PHONE])).toEqual(['same']);
  });
});

test('after a merge the later approval holds, and none outlives the baseline that it replaced', () => {
  const root = mkdtempSync(join(scratch, 'merged-'));
  for (const folder of ['approvals', 'linux']) mkdirSync(join(root, folder));
  for (const [letter, turn] of Object.entries({ a: 1, b: 3, c: 2 })) {
    const pictures = { card: { turn, replaces: 'nothing' } };
    const approval = { platform: letter, base: '0'.repeat(40), tree: letter.repeat(40), pictures };
    writeFileSync(join(root, `approvals/${letter.repeat(12)}.json`), JSON.stringify(approval));
  }
  expect(new Approvals(root).inForce().get('card')?.platform).toBe('b');
  writeFileSync(join(root, 'linux/card.webp'), 'renewed');
  expect(new Approvals(root).inForce().size).toBe(0);
  writeFileSync(join(root, 'approvals/aaaaaaaaaaaa.json'), '<<<<<<< HEAD');
  expect(() => new Approvals(root)).toThrow(/aaaaaaaaaaaa.json is damaged/);
});

test('a name takes one picture, or one story, before it is read as a part of a name', () => {
  const pictures = [
    'screens-home--default.desktop',
    'screens-home--default.desktop-en',
    'screens-home--default-open.desktop',
    'primitives-button--default.tablet',
    'primitives-iconbutton--default.tablet',
    'screens-blog--default.phone-en',
  ];
  const taken = (name: string) => namedBy(name, pictures).map((picture) => pictures.indexOf(picture));
  expect(taken('screens-home--default.desktop')).toEqual([0]);
  expect(taken('Home--default.desktop')).toEqual([0]);
  expect(taken('screens-home--default')).toEqual([0, 1]);
  expect(taken('button--default')).toEqual([3]);
  expect(taken('.desktop')).toEqual([0, 2]);
  expect(taken('button')).toEqual([3, 4]);
  expect(taken('screens-blog--default.phone')).toEqual([]);
  expect(taken('')).toEqual([]);
});
