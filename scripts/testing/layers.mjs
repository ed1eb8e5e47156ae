import { join } from 'node:path';
import { ensureStorybook } from '../lib/builds.mjs';
import { ensureContent } from '../lib/content.mjs';
import { ensureInstalled } from '../lib/install.mjs';
import { BUILD_DIR } from '../lib/paths.mjs';
import { bin } from '../lib/steps.mjs';
import { ensureChromium } from './ensureChromium.mjs';
import { findPostgres, NO_POSTGRES } from './postgres.mjs';
import { runCheck, runJest, runPlaywright, runVisual } from './runners.mjs';
import { startTestSite } from './testSite.mjs';

const SOURCE = ['packages', 'site', 'scripts', 'supabase', 'tests', '.storybook', 'gatsby-*.ts'];

/** What `npm run test:<name>` runs. */
export const GROUPS = {
  unit: ['unit'],
  backend: ['backend', 'postgres'],
  e2e: ['site', 'journeys'],
  visual: ['visual'],
};

/**
 * Every step of `npm test`, the longest chains first.
 * @param {{ args: string[], isLive: boolean }} options `args` go to each runner.
 * @returns {import('./schedule.mjs').Task[]}
 */
export function listTasks({ args, isLive }) {
  /** @type {import('../lib/steps.mjs').Environment} */
  const env = {};
  /** @param {string} name */
  const layer = (name) => ({ name, isLive, env });
  /** @type {(name: string, needs: string[], after?: string[]) => import('./schedule.mjs').Task} */
  const playwright = (name, needs, after) => ({
    name,
    needs,
    after,
    work: () => runPlaywright(layer(name), args),
  });
  /** @type {(name: string, program: string, ...options: string[]) => import('./schedule.mjs').Task} */
  const check = (name, program, ...options) => ({
    name,
    needs: [['types', 'circles'].includes(name) ? 'content' : 'install'],
    work: async () => runCheck(layer(name), bin(program, ...options)),
  });

  async function buildSite() {
    if (!process.env.TEST_SITE_URL) Object.assign(env, await startTestSite());
  }
  async function buildStorybook() {
    env.TEST_STORYBOOK_DIR = await ensureStorybook({ use: 'test' });
  }
  async function compareStories() {
    return runVisual(layer('visual'), [...args, `--storybook=${env.TEST_STORYBOOK_DIR}`]);
  }
  async function testOnPostgres() {
    if (findPostgres()) return runPlaywright(layer('postgres'), args);
    return { passed: 0, failed: 0, notes: [`DID NOT RUN. ${NO_POSTGRES}`] };
  }
  const cacheOf = (/** @type {string} */ tool) => [
    '--cache',
    '--cache-location',
    join(BUILD_DIR, `${tool}.cache`),
  ];

  return [
    { name: 'install', work: ensureInstalled },
    { name: 'content', needs: ['install'], work: ensureContent },
    { name: 'chromium', needs: ['install'], work: ensureChromium },
    { name: 'site-build', needs: ['content'], work: buildSite },
    { name: 'storybook-build', needs: ['content'], work: buildStorybook },
    { name: 'visual', needs: ['storybook-build', 'chromium'], work: compareStories },
    playwright('site', ['site-build', 'chromium']),
    // Journeys publish and remove rows, which the crawl must not meet halfway.
    playwright('journeys', ['site-build', 'chromium'], ['site']),
    playwright('backend', ['content']),
    { name: 'postgres', needs: ['content'], work: testOnPostgres },
    playwright('library', ['content', 'chromium']),
    {
      name: 'unit',
      needs: ['content'],
      work: async () => runJest(layer('unit'), isLive ? args : ['--runInBand']),
    },
    check('types', 'typescript', '--pretty', 'false'),
    check('lint', 'eslint', '.', '--max-warnings=0', ...cacheOf('eslint')),
    playwright('visual-checks', ['storybook-build', 'chromium']),
    check('unused', 'knip'),
    check('circles', 'dependency-cruiser', ...SOURCE),
    check('format', 'prettier', '--check', '.', ...cacheOf('prettier')),
  ];
}
