import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';

const NEVER_BUILT = /^(node_modules|dist|\.DS_Store)$|\.test\./;

/**
 * @param {string} path A file or a folder, which need not exist.
 * @returns {string[]}
 */
export function filesIn(path) {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .filter((name) => !NEVER_BUILT.test(name))
    .sort()
    .flatMap((name) => filesIn(join(path, name)));
}

/**
 * Changes with the name or the bytes of any file, and with `settings`; never with dates.
 * @param {string} root
 * @param {string[]} paths
 * @param {{ except?: RegExp, settings?: unknown }} [options]
 */
export function fingerprint(root, paths, { except, settings = null } = {}) {
  const hash = createHash('sha1').update(JSON.stringify(settings));
  for (const file of paths.flatMap((path) => filesIn(resolve(root, path)))) {
    const name = relative(root, file);
    if (except?.test(name)) continue;
    const bytes = readFileSync(file);
    hash.update(`\0${name}\0${bytes.length}\0`).update(bytes);
  }
  return hash.digest('hex');
}
