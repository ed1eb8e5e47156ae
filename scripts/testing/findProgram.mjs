import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/**
 * The file of the first of these programs that is on the PATH.
 * @param {string[]} names
 * @returns {string | undefined}
 */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}
