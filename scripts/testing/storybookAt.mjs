import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Problem } from '../lib/command.mjs';
import { isInstalled } from '../lib/install.mjs';
import { ROOT } from '../lib/paths.mjs';
import { makeIfStale } from '../lib/stamps.mjs';
import { runStep } from '../lib/steps.mjs';

/**
 * @param {string[]} args
 * @param {import('../lib/steps.mjs').Environment} [env]
 */
function git(args, env) {
  return execFileSync('git', args, {
    cwd: ROOT,
    env: { ...process.env, ...env },
    encoding: 'utf8',
    stdio: 'pipe',
  }).trim();
}

/** @param {string} ref */
export function commitOf(ref) {
  try {
    return git(['rev-parse', '--verify', '--end-of-options', `${ref}^{commit}`]);
  } catch {
    throw new Problem(`"${ref}" is not a branch, tag or commit of this repository.`);
  }
}

/**
 * The checkout lies inside this one, so it finds our node_modules. Only its own packages need links.
 * @param {string} checkout
 */
function borrowDependencies(checkout) {
  mkdirSync(join(checkout, 'node_modules/@arbolitos'), { recursive: true });
  for (const name of readdirSync(join(checkout, 'packages'))) {
    const folder = join(checkout, 'packages', name);
    symlinkSync(folder, join(checkout, 'node_modules/@arbolitos', name), 'junction');
    const nested = join(ROOT, 'packages', name, 'node_modules');
    if (existsSync(nested)) symlinkSync(nested, join(folder, 'node_modules'), 'junction');
  }
}

/**
 * Each commit's scripts name its frozen content. One that has none was drawn with its content/.
 * @param {string} checkout
 * @returns {Promise<string>}
 */
async function frozenContentOf(checkout) {
  const { FROZEN } = await import(pathToFileURL(join(checkout, 'scripts/lib/content.mjs')).href);
  return FROZEN?.folder ?? '';
}

/**
 * Builds the Storybook of another commit, with that commit's own dependencies and content.
 * @param {string} commit
 * @param {string} folder Keeps the last one built.
 * @returns {Promise<string>} Its folder.
 */
export async function storybookAt(commit, folder) {
  const checkout = join(folder, 'checkout');
  const storybookDir = join(folder, 'storybook');
  /** @type {(title: string, ...args: string[]) => Promise<unknown>} */
  const npm = async (title, ...args) => {
    const own = process.env.npm_execpath;
    return runStep(
      `${title} of ${commit.slice(0, 7)}`,
      own ? [process.execPath, own, ...args] : ['npm', ...args],
      {
        cwd: checkout,
        env: { SITE_URL: '', CONTENT_DIR: await frozenContentOf(checkout), GENERATED_DIR: '' },
      },
    );
  };

  await makeIfStale(storybookDir, commit, async () => {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(checkout, { recursive: true });
    // An index of its own leaves the user's staged work alone.
    const index = { GIT_INDEX_FILE: join(folder, 'index') };
    git(['read-tree', commit], index);
    git(['checkout-index', '--all', `--prefix=${checkout}/`], index);
    if (isInstalled(checkout)) borrowDependencies(checkout);
    else
      await npm('Installing the dependencies', 'ci', '--include=dev', '--ignore-scripts', '--loglevel=http');
    await npm('Checking the content', 'run', 'content');
    await npm('Building the Storybook', 'exec', '--no', '--', 'storybook', 'build', '-o', storybookDir);
    rmSync(checkout, { recursive: true });
  });
  return storybookDir;
}
