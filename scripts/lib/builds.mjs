import { cpSync, existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { lockFolder } from '../../packages/local/folderLock.mjs';
import { PUBLISHABLE_KEY } from '../../packages/local/publishableKey.mjs';
import { GENERATED, LIVE, LOADER_INPUTS } from './content.mjs';
import { fingerprint } from './fingerprint.mjs';
import { BUILD_DIR, ROOT } from './paths.mjs';
import { NOTHING_PUBLISHED, publishedFingerprint } from './published.mjs';
import { makeIfStale } from './stamps.mjs';
import { bin, runStep } from './steps.mjs';

/** @typedef {import('./steps.mjs').Environment} Environment */
/** @typedef {import('./content.mjs').Content} Content */
/** @typedef {import('./published.mjs').Published} Published */

const LIBRARY_INPUTS = [...LOADER_INPUTS, 'packages/ui', 'packages/desk', 'static', 'tsconfig.json'];
const SITE_INPUTS = [...LIBRARY_INPUTS, 'site', 'gatsby-config.ts', 'gatsby-node.ts'];
export const STORYBOOK_INPUTS = [
  ...LIBRARY_INPUTS,
  '.storybook',
  'packages/server/documents',
  'site/app/SiteImage.tsx',
];
const NOT_IN_SITE = new RegExp(`${GENERATED.source}|\\.(stories|fixtures)\\.|\\.mdx$`);

/** @param {string} folder */
const remove = (folder) => rmSync(folder, { recursive: true, force: true });

/**
 * @param {string} from
 * @param {string} to
 */
function replaceFolder(from, to) {
  remove(to);
  cpSync(from, to, { recursive: true });
}

/**
 * Gatsby has one .cache/ and one public/, and Storybook one output, so each works for one process at a time.
 * @template Result
 * @param {'Gatsby' | 'Storybook'} tool
 * @param {() => Promise<Result>} work
 * @returns {Promise<Result>}
 */
export async function takeTurn(tool, work) {
  for (let tries = 0; ; tries++) {
    const lock = lockFolder(join(BUILD_DIR, 'turns', tool));
    if ('release' in lock) return work().finally(lock.release);
    if (tries === 0)
      console.log(`Waiting for process ${lock.heldBy}, which is running ${tool} in this folder…`);
    await new Promise((resolve) => setTimeout(resolve, 500 + Math.random() * 500));
  }
}

/**
 * Builds the site into public/. Call it inside `takeTurn`.
 * @param {Environment} env
 * @param {{ clean?: boolean, published?: Published }} [options] `clean` keeps nothing of an earlier build.
 */
export async function runGatsby(env, { clean = false, published = NOTHING_PUBLISHED } = {}) {
  // A build that was interrupted can leave a cache that lies.
  const unfinished = join(BUILD_DIR, 'gatsby.unfinished');
  if (clean || existsSync(unfinished)) for (const folder of ['.cache', 'public']) remove(join(ROOT, folder));
  // Gatsby does not know of these copies, so those of another content folder would stay.
  remove(join(ROOT, 'public/content'));
  const publishedFile = join(BUILD_DIR, 'published.json');
  writeFileSync(publishedFile, JSON.stringify(published));
  writeFileSync(unfinished, '');
  await runStep('Building the site', bin('gatsby', 'build'), {
    env: { ...env, PUBLISHED_FILE: publishedFile, NODE_ENV: 'production' },
  }).finally(() => rmSync(unfinished));
}

/**
 * What Gatsby needs to build for a local backend.
 * @param {{ siteUrl: string, apiUrl: string }} addresses
 * @returns {Environment}
 */
export function localSiteEnvironment({ siteUrl, apiUrl }) {
  return {
    SITE_URL: siteUrl,
    GATSBY_SUPABASE_URL: apiUrl,
    GATSBY_SUPABASE_PUBLISHABLE_KEY: PUBLISHABLE_KEY,
    GATSBY_SENTRY_DSN: process.env.GATSBY_SENTRY_DSN ?? '',
    AVIF: process.env.AVIF ?? '',
  };
}

/**
 * Each use has its own copy of a build, so that the tests never disturb a site that is being served.
 * @param {object} options
 * @param {string} options.use
 * @param {string} options.siteUrl
 * @param {string} options.apiUrl
 * @param {Content} [options.content]
 * @param {Environment} [options.env]
 * @param {Published} [options.published]
 * @returns {Promise<string>} The folder of the built site.
 */
export async function ensureSite({
  use,
  content = LIVE,
  env: extra,
  published = NOTHING_PUBLISHED,
  ...addresses
}) {
  const folder = join(BUILD_DIR, use, 'site');
  const env = { ...localSiteEnvironment(addresses), ...content.env, ...extra };
  const settings = [env, publishedFingerprint(published)];
  const inputs = fingerprint(ROOT, [content.folder, ...SITE_INPUTS], { except: NOT_IN_SITE, settings });
  await makeIfStale(folder, inputs, () =>
    takeTurn('Gatsby', async () => {
      await runGatsby(env, { published });
      replaceFolder(join(ROOT, 'public'), folder);
    }),
  );
  return folder;
}

/** @param {Content} content */
export const storybookFingerprint = (content) =>
  fingerprint(ROOT, [content.folder, ...STORYBOOK_INPUTS], { except: GENERATED });

/**
 * Storybook does not depend on any address, so every use of one content folder copies the same build.
 * @param {{ use: string, content?: Content }} options
 * @returns {Promise<string>} The folder of the built Storybook.
 */
export async function ensureStorybook({ use, content = LIVE }) {
  const shared = join(BUILD_DIR, `${content.name}-storybook`);
  const folder = join(BUILD_DIR, use, 'storybook');
  const inputs = storybookFingerprint(content);
  await makeIfStale(folder, inputs, () =>
    takeTurn('Storybook', async () => {
      await makeIfStale(shared, inputs, () =>
        runStep('Building Storybook', bin('storybook', 'build', '-o', shared), { env: content.env }),
      );
      replaceFolder(shared, folder);
    }),
  );
  return folder;
}
