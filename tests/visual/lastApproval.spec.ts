import { expect, test } from '@playwright/test';
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { lastApproval } from './lastApproval.ts';
import { STORY, tinyStorybook } from './tinyStorybook.ts';

let scratch: string;
let approved: string;
const at = (path = ''): string => join(scratch, 'project', path);
const git = (...args: string[]): string =>
  execFileSync(
    'git',
    ['-c', 'user.name=Ana', '-c', 'user.email=ana@example.org', '-c', 'commit.gpgsign=false', ...args],
    {
      cwd: at(),
      encoding: 'utf8',
      stdio: 'pipe',
    },
  ).trim();

function write(path: string, text: string): void {
  mkdirSync(dirname(at(path)), { recursive: true });
  writeFileSync(at(path), text);
}

function commit(): string {
  git('add', '--all');
  git('commit', '--allow-empty', '--message=A change');
  return git('rev-parse', 'HEAD');
}

function cloneOfDepth(depth: number): string {
  git('clone', `--depth=${depth}`, pathToFileURL(at()).href, `../depth-${depth}`);
  return at(`../depth-${depth}/baselines`);
}

test.beforeEach(() => {
  scratch = mkdtempSync(join(tmpdir(), 'arbolitos-'));
  write('baselines/old/button.webp', 'square');
  write('baselines/old/card.webp', 'flat');
  git('init');
  commit();
  write('baselines/old/button.webp', 'round');
  approved = commit();
  write('Button.tsx', 'broken');
  commit();
});
test.afterEach(() => rmSync(scratch, { recursive: true }));

const NO_APPROVALS = {
  'renaming the folder': () => renameSync(at('baselines/old'), at('baselines/new')),
  'copying the folder': () => cpSync(at('baselines/old'), at('baselines/new'), { recursive: true }),
  'deleting every baseline': () => rmSync(at('baselines'), { recursive: true }),
  'adding a file that is no picture': () => write('baselines/old/notes.txt', 'hello'),
};
for (const [name, change] of Object.entries(NO_APPROVALS)) {
  test(`${name} is no approval, and neither is undoing it`, () => {
    change();
    expect(lastApproval(at('baselines'))).toBe(approved);
    commit();
    expect(lastApproval(at('baselines'))).toBe(approved);
    git('revert', '--no-edit', 'HEAD');
    expect(lastApproval(at('baselines'))).toBe(approved);
  });
}

const APPROVALS = {
  'a changed picture': () => write('baselines/old/card.webp', 'raised'),
  'a picture renamed after its story': () =>
    renameSync(at('baselines/old/card.webp'), at('baselines/old/tile.webp')),
  'a picture removed with its story': () => rmSync(at('baselines/old/card.webp')),
  "a new platform's set": () => write('baselines/new/button.webp', 'smoother'),
};
for (const [name, change] of Object.entries(APPROVALS)) {
  test(`${name} is an approval once it is committed`, () => {
    change();
    expect(lastApproval(at('baselines'))).toBe(approved);
    const newer = commit();
    commit();
    expect(lastApproval(at('baselines'))).toBe(newer);
  });
}

test("a merge that joins two branches' approvals is the approval", () => {
  git('switch', '--create', 'side');
  write('baselines/old/card.webp', 'raised');
  commit();
  git('switch', '-');
  write('baselines/old/button.webp', 'oval');
  commit();
  git('merge', '--no-edit', 'side');
  expect(lastApproval(at('baselines'))).toBe(git('rev-parse', 'HEAD'));
});

test('a shallow clone serves only if it reaches past the approval', () => {
  expect(() => lastApproval(cloneOfDepth(1))).toThrow('git fetch --unshallow');
  expect(() => lastApproval(cloneOfDepth(2))).toThrow('git fetch --unshallow');
  expect(lastApproval(cloneOfDepth(3))).toBe(approved);
});

test.describe('a run that has nothing to compare with', () => {
  function run(baselines: string, CI: string) {
    const options = {
      baselines,
      storybook: tinyStorybook(at('.'), ''),
      output: at('output'),
      tally: at('tally'),
    };
    const flags = Object.entries(options).map(([name, value]) => `--${name}=${value}`);
    const { status } = spawnSync(
      process.execPath,
      ['--import=tsx', join(__dirname, 'cli.ts'), `${STORY}.phone`, ...flags],
      { env: { ...process.env, CI } },
    );
    return { status, ...JSON.parse(readFileSync(at('tally'), 'utf8')) };
  }

  test('fails in CI, and says why', () => {
    expect(run(cloneOfDepth(1), 'true')).toMatchObject({
      status: 1,
      passed: 0,
      failed: 1,
      notes: [expect.stringMatching(/NOT COMPARED.*too shallow/)],
    });
  });

  test('passes nothing elsewhere, and says why', () => {
    rmSync(at('.git'), { recursive: true });
    expect(run(at('baselines'), '')).toMatchObject({
      status: 0,
      passed: 0,
      unchecked: 1,
      notes: [expect.stringMatching(/NOT COMPARED.*Git cannot tell/)],
    });
  });
});
