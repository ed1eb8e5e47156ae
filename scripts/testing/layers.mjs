import { join } from 'node:path';
import { ensureStorybook } from '../lib/builds.mjs';
import { ensureContent, FROZEN, LIVE } from '../lib/content.mjs';
import { ensureInstalled } from '../lib/install.mjs';
import { BUILD_DIR } from '../lib/paths.mjs';
import { bin } from '../lib/steps.mjs';
import { ENGINES } from './engines.mjs';
import { ensureChromium } from './ensureChromium.mjs';
import { findPostgres, NO_POSTGRES } from './postgres.mjs';
import { runCheck, runJest, runPlaywright, runVisual } from './runners.mjs';
import { startLiveSite, startSecondSite, startTestSite } from './testSite.mjs';

const SOURCE = ['packages', 'site', 'scripts', 'supabase', 'tests', '.storybook', 'gatsby-*.ts'];

/** What `npm run test:<name>` runs. */
export const GROUPS = {
  unit: ['unit'],
  backend: ['backend', 'postgres'],
  e2e: ['site', 'journeys'],
  engines: Object.keys(ENGINES),
  visual: ['visual'],
  stories: ['stories'],
  content: ['live'],
  second: ['second'],
};

/**
 * Every step of `npm test`, the longest chains first.
 * @param {{ args: string[], isLive: boolean }} options `args` go to each runner.
 * @returns {import('./schedule.mjs').Task[]}
 */
export function listTasks({ args, isLive }) {
  /** @type {import('../lib/steps.mjs').Environment} */
  const env = {};
  /** @type {Record<string, import('../lib/steps.mjs').Environment>} The layers that have a site of their own. */
  const ownSites = {};
  /** A site that is already up shows the live content. */
  const isSiteUp = !!process.env.TEST_SITE_URL;
  /** @param {string} name */
  const layer = (name) => ({ name, isLive, env: { ...env, ...ownSites[name] } });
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
    needs: [{ types: 'frozen-content', circles: 'live-content' }[name] ?? 'install'],
    isPatient: true,
    work: async () => runCheck({ ...layer(name), isPatient: true }, bin(program, ...options)),
  });

  async function checkLiveContent() {
    const command = bin('tsx', 'packages/content-loader/cli.ts', '--strict');
    return runCheck({ ...layer('live-content'), env: { ...LIVE.env, SITE_URL: '' } }, command);
  }
  async function buildSite() {
    if (!isSiteUp) Object.assign(env, await startTestSite(FROZEN));
  }
  async function buildLiveSite() {
    if (!isSiteUp) ownSites.live = await startLiveSite(String(env.TEST_API_URL));
  }
  async function buildSecondSite() {
    ownSites.second = await startSecondSite();
  }
  async function buildStorybook() {
    env.TEST_STORYBOOK_DIR = await ensureStorybook({ use: 'test', content: FROZEN });
  }
  async function compareStories() {
    return runVisual(layer('visual'), [...args, `--storybook=${env.TEST_STORYBOOK_DIR}`]);
  }
  async function readStories() {
    return runPlaywright({ ...layer('stories'), env: { ...env, TEST_STORIES: args.join(' ') } }, []);
  }
  async function testOnEmbedded() {
    const share = args.length === 0 && findPostgres() ? { TEST_REST_ON_POSTGRES: '1' } : {};
    return runPlaywright({ ...layer('backend'), env: { ...env, ...share } }, args);
  }
  /** @type {(name: string, isInstalled: () => unknown, ifAbsent: string) => import('./schedule.mjs').Task['work']} */
  const whereInstalled = (name, isInstalled, ifAbsent) => async () =>
    isInstalled()
      ? runPlaywright(layer(name), args)
      : { passed: 0, failed: 0, unchecked: 1, notes: [`DID NOT RUN. ${ifAbsent}`] };
  const cacheOf = (/** @type {string} */ tool) => [
    '--cache',
    '--cache-location',
    join(BUILD_DIR, `${tool}.cache`),
  ];

  return [
    { name: 'install', work: ensureInstalled },
    { name: 'frozen-content', needs: ['install'], work: () => ensureContent(FROZEN) },
    { name: 'live-content', needs: ['install'], work: checkLiveContent },
    { name: 'chromium', needs: ['install'], work: ensureChromium },
    { name: 'site-build', needs: [isSiteUp ? 'live-content' : 'frozen-content'], work: buildSite },
    { name: 'storybook-build', needs: ['frozen-content'], work: buildStorybook },
    { name: 'live-build', needs: ['live-content', 'site-build'], work: buildLiveSite },
    { name: 'second-build', needs: ['install'], after: ['live-build'], work: buildSecondSite },
    { name: 'visual', needs: ['storybook-build', 'chromium'], work: compareStories },
    playwright('site', ['site-build', 'chromium']),
    playwright('live', ['live-build', 'chromium']),
    playwright('second', ['second-build', 'chromium']),
    // Journeys publish and remove rows, which a crawl must not meet halfway.
    playwright('journeys', ['site-build', 'chromium'], ['site', 'live']),
    ...Object.entries(ENGINES).map(([name, { isInstalled, ifAbsent }]) => ({
      name,
      needs: ['site-build'],
      // They give and plant trees, which would change what the others count.
      after: ['site', 'live', 'journeys'],
      work: whereInstalled(name, isInstalled, ifAbsent),
    })),
    {
      name: 'postgres',
      needs: ['frozen-content'],
      work: whereInstalled('postgres', findPostgres, NO_POSTGRES),
    },
    { name: 'backend', needs: ['frozen-content'], work: testOnEmbedded },
    playwright('visual-checks', ['storybook-build', 'chromium']),
    playwright('library', ['frozen-content', 'live-content', 'chromium']),
    {
      name: 'unit',
      needs: ['frozen-content'],
      work: async () => runJest(layer('unit'), isLive ? args : ['--runInBand']),
    },
    check('types', 'typescript', '--project', FROZEN.env.TSX_TSCONFIG_PATH, '--pretty', 'false'),
    check('lint', 'eslint', '.', '--max-warnings=0', ...cacheOf('eslint')),
    { name: 'stories', needs: ['storybook-build', 'chromium'], work: readStories },
    check('unused', 'knip'),
    check('circles', 'dependency-cruiser', ...SOURCE),
    check('format', 'prettier', '--check', '.', ...cacheOf('prettier')),
  ];
}
