import { join } from 'node:path';
import { BUILD_DIR, ROOT } from '../lib/paths.mjs';
import { bin, runStep } from '../lib/steps.mjs';

const FOLDER = join(BUILD_DIR, 'second-organization');

/** @type {import('../lib/content.mjs').Content} An invented organisation, which has made the site its own. */
export const SECOND = {
  name: 'second',
  folder: FOLDER,
  env: {
    CONTENT_DIR: FOLDER,
    GENERATED_DIR: join(ROOT, 'tests/second/generated'),
    TSX_TSCONFIG_PATH: join(ROOT, 'tests/second/tsconfig.json'),
  },
};

export function writeSecondContent() {
  return runStep("Editing the second organisation's content", bin('tsx', 'tests/second/takeOver.ts'), {
    env: SECOND.env,
  });
}
