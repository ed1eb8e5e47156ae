import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './paths.mjs';
import { runStep } from './steps.mjs';

/**
 * @param {string} file
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
const packagesIn = (file) => JSON.parse(readFileSync(file, 'utf8')).packages;

/**
 * Compares the lock with the record that npm writes when an install has finished, whoever ran it.
 * @param {string} project The folder of the lock: this project, or a checkout of another commit.
 */
export function isInstalled(project) {
  const record = join(ROOT, 'node_modules/.package-lock.json');
  if (!existsSync(record)) return false;
  const installed = packagesIn(record);
  return Object.entries(packagesIn(join(project, 'package-lock.json')))
    .filter(([path]) => path.includes('node_modules/'))
    .every(([path, { version, optional }]) =>
      installed[path]
        ? installed[path].version === version && (optional || existsSync(join(ROOT, path)))
        : optional,
    );
}

export async function ensureInstalled() {
  if (isInstalled(ROOT)) return;
  // On Windows `npm` is not a program, but npm tells its scripts where its own code is.
  const npm = process.env.npm_execpath;
  const args = ['ci', '--include=dev', '--loglevel=http'];
  await runStep(
    'Installing dependencies, which takes a few minutes',
    npm?.endsWith('npm-cli.js') ? [process.execPath, npm, ...args] : ['npm', ...args],
  );
}
