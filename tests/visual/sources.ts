import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { STORYBOOK_INPUTS } from '../../scripts/lib/builds.mjs';

/** The files that a run was drawn from, committed or not. */
export interface Sources {
  /** A commit that a rebase, a squash or an amendment leaves in the history. */
  base: string;
  /** The git tree of that commit, with the run's sources in place of its own. */
  tree: string;
}

const PATHS = [...STORYBOOK_INPUTS, 'packages', 'scripts', 'package.json', 'tests/fixtures/content'];

type Git = (args: string[], input?: Buffer) => Buffer;

/** With an index of its own, which leaves the user's staged work alone. */
function withGit<Value>(root: string, work: (git: Git) => Value): Value {
  const scratch = mkdtempSync(join(tmpdir(), 'arbolitos-'));
  const env = { ...process.env, GIT_INDEX_FILE: join(scratch, 'index') };
  try {
    return work((args, input) =>
      execFileSync('git', args, { cwd: root, env, input, stdio: 'pipe', maxBuffer: Infinity }),
    );
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

const text = (output: Buffer): string => String(output).trim();

function lastSharedCommit(git: Git): string | undefined {
  for (const trunk of ['origin/HEAD', 'origin/main']) {
    try {
      return text(git(['merge-base', 'HEAD', trunk]));
    } catch {
      // This clone has no such branch.
    }
  }
  return undefined;
}

/** `fallback` is the base in a repository that has no remote. */
export function snapshot(root: string, fallback: string): Sources {
  return withGit(root, (git) => {
    const base = lastSharedCommit(git) ?? text(git(['rev-parse', fallback]));
    git(['read-tree', base]);
    git(['add', '--all', '--', ...PATHS.filter((path) => existsSync(join(root, path)))]);
    return { base, tree: text(git(['write-tree'])) };
  });
}

export const patchOf = (root: string, { base, tree }: Sources): Buffer =>
  withGit(root, (git) => git(['diff-tree', '--patch', '--binary', base, tree]));

/** Puts the tree of someone else's run into this clone. */
export function restore(root: string, { base, tree }: Sources, patch: Buffer): void {
  withGit(root, (git) => {
    try {
      git(['read-tree', base]);
    } catch (cause) {
      throw new Error(`This clone lacks commit ${base.slice(0, 7)}. Try "git fetch --unshallow".`, { cause });
    }
    if (patch.length > 0) git(['apply', '--cached', '--whitespace=nowarn'], patch);
    if (text(git(['write-tree'])) !== tree) throw new Error('Its patch does not give the reviewed sources.');
  });
}

export const areSame = (root: string, a: Sources, b: Sources): boolean =>
  withGit(root, (git) => git(['diff-tree', '-r', a.tree, b.tree, '--', ...PATHS]).length === 0);
