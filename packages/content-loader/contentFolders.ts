import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** For builds, which run in the project's root: the content, and then the defaults for what it lacks. */
export function contentFolders(): string[] {
  return [resolve(process.env.CONTENT_DIR || 'content'), resolve('packages/content-loader/defaults')];
}

/** The folder of the modules that the build reads. */
export const generatedFolder = (): string =>
  resolve(process.env.GENERATED_DIR || 'packages/content-loader/generated');

/** Where a file of the content lies on the disk. */
export function contentPath(file: string): string {
  const path = contentFolders()
    .map((folder) => join(folder, file))
    .find(existsSync);
  if (!path) throw new Error(`There is no file content/${file}.`);
  return path;
}
