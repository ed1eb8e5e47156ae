import { ContentFolder } from '@arbolitos/content-loader/ContentFolder.ts';
import { DEFAULTS_DIR } from '@arbolitos/content-loader/generate.ts';
import { ContentError } from '@arbolitos/content-loader/problems.ts';
import { join } from 'node:path';
import { ROOT } from '../environment.ts';

export const DEPLOY_FUNCTIONS = 'Run `npm run launch -- --only functions`.';

/** Undefined when it cannot be read, which the check of the content reports. */
export function readContent<Value>(
  contentDir: string | undefined,
  read: (folder: ContentFolder) => Value,
): Value | undefined {
  try {
    return read(new ContentFolder(contentDir ?? join(ROOT, 'content'), new ContentFolder(DEFAULTS_DIR)));
  } catch (error) {
    if (error instanceof ContentError) return undefined;
    throw error;
  }
}
