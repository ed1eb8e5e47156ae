import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { filesIn, fingerprint } from './fingerprint.mjs';
import { BUILD_DIR, ROOT } from './paths.mjs';
import { readStamp, writeStamp } from './stamps.mjs';
import { bin, runStep } from './steps.mjs';

/**
 * A content folder, and the variables that make the loader, tsx, Gatsby and Storybook read it.
 * @typedef {object} Content
 * @property {'live' | 'frozen' | 'second'} name
 * @property {string} folder
 * @property {{ CONTENT_DIR?: string, GENERATED_DIR: string, TSX_TSCONFIG_PATH: string }} env
 */

/** @type {Content} What staff edit and visitors see. */
export const LIVE = {
  name: 'live',
  folder: resolve(ROOT, process.env.CONTENT_DIR || 'content'),
  env: {
    GENERATED_DIR: join(ROOT, 'packages/content-loader/generated'),
    TSX_TSCONFIG_PATH: join(ROOT, 'tsconfig.json'),
  },
};

const FIXTURES = join(ROOT, 'tests/fixtures/content');
const FROZEN_DIR = join(FIXTURES, '0.1.0');

/** @type {Content} A release's content, on which tests pin texts, counts and pictures. */
export const FROZEN = {
  name: 'frozen',
  folder: FROZEN_DIR,
  env: {
    CONTENT_DIR: FROZEN_DIR,
    GENERATED_DIR: join(FIXTURES, 'generated'),
    TSX_TSCONFIG_PATH: join(FIXTURES, 'tsconfig.json'),
  },
};

export const LOADER_INPUTS = ['packages/content-loader', 'packages/domain', 'package-lock.json'];
export const GENERATED = /^packages[\\/][\w-]+[\\/]generated[\\/]/;

const WATCH_MS = 1000;

/**
 * @param {Content} content
 * @param {import('./steps.mjs').Environment} [settings]
 */
export function generateContent({ name, env }, settings) {
  return runStep(`Checking the ${name} content`, bin('tsx', 'packages/content-loader/cli.ts'), {
    env: { ...env, ...settings },
  });
}

/** Writes the modules that the site, Storybook and the functions import, unless they are current. */
export async function ensureContent(content = LIVE) {
  const stamp = join(BUILD_DIR, `${content.name}-content`);
  const sources = fingerprint(ROOT, [content.folder, ...LOADER_INPUTS], { except: GENERATED });
  const state = () => sources + fingerprint(ROOT, [content.env.GENERATED_DIR]);
  if (readStamp(stamp) === state()) return;
  // With no public address, samples are allowed.
  await generateContent(content, { SITE_URL: '' });
  writeStamp(stamp, state());
}

/** Keeps those modules current. It polls, because `fs.watch` loses files that an editor replaces. */
export function watchContent() {
  const snapshot = () =>
    filesIn(LIVE.folder)
      .map((file) => file + statSync(file).mtimeMs)
      .join();
  let seen = snapshot();

  async function look() {
    try {
      const now = snapshot();
      if (now === seen) return;
      seen = now;
      await ensureContent();
    } catch (error) {
      console.error(/** @type {Error} */ (error).message);
    } finally {
      setTimeout(look, WATCH_MS);
    }
  }
  setTimeout(look, WATCH_MS);
}
