import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PUBLISHABLE_KEY } from '../../packages/local/publishableKey.mjs';
import { ensureSite } from '../lib/builds.mjs';
import { beforeEnd } from '../lib/command.mjs';
import { ensureContent, LIVE } from '../lib/content.mjs';
import { readPublished } from '../lib/published.mjs';
import { serveBackend, serveSite } from '../lib/serve.mjs';
import { HOST } from '../lib/settings.mjs';
import { SECOND, writeSecondContent } from './secondContent.mjs';

/** @typedef {import('../lib/content.mjs').Content} Content */
/** @typedef {{ port: number, url: string, release: () => Promise<unknown> }} Reserved */

// Ports are compiled into the site, so using the same ones again saves a build.
const FIRST_PORT = 18_400;
const SECOND_PORT = 18_450;
// All journeys come from one address.
const LIMIT_FACTOR = 100;

/**
 * Holds the first free port from this one on, since a build passes before it is used.
 * @param {number} port
 * @returns {Promise<Reserved>}
 */
async function reservePort(port) {
  const server = createServer((socket) => socket.destroy()).listen(port, HOST);
  try {
    await once(server, 'listening');
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code === 'EADDRINUSE') return reservePort(port + 1);
    throw error;
  }
  return { port, url: `http://${HOST}:${port}`, release: () => once(server.close(), 'close') };
}

/** @param {string} apiUrl */
const publishedAt = (apiUrl) => readPublished({ apiUrl, key: PUBLISHABLE_KEY });

function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'arbolitos-'));
  beforeEnd(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/**
 * @param {Content} content
 * @param {Reserved} site
 * @param {string} apiUrl
 * @param {import('../lib/published.mjs').Published} [published]
 */
async function buildAndServe(content, { port, url, release }, apiUrl, published) {
  const env = { GATSBY_SENTRY_DSN: '' };
  const siteDir = await ensureSite({ use: `test-${port}`, siteUrl: url, apiUrl, content, env, published });
  await release();
  await serveSite({ port, siteDir });
  return siteDir;
}

/**
 * Builds and serves the site, with a new database, until this process ends.
 * @param {Content} content
 * @returns {Promise<import('../lib/steps.mjs').Environment>} What the browser tests need to find them.
 */
export async function startTestSite(content) {
  // The functions run in this process, and tsx reads this when it is first loaded.
  process.env.TSX_TSCONFIG_PATH = content.env.TSX_TSCONFIG_PATH;
  const site = await reservePort(FIRST_PORT);
  const api = await reservePort(site.port + 1);
  const dataDir = temporaryFolder();
  await api.release();
  await serveBackend({ apiPort: api.port, dataDir, siteUrl: site.url, limitFactor: LIMIT_FACTOR });
  const siteDir = await buildAndServe(content, site, api.url, await publishedAt(api.url));
  return {
    TEST_SITE_URL: site.url,
    TEST_SITE_DIR: siteDir,
    TEST_API_URL: api.url,
    TEST_DATA_DIR: dataDir,
    TEST_CONTENT: content.name,
  };
}

/**
 * Builds and serves the live content too. A crawl only reads, so it needs no backend of its own.
 * @param {string} apiUrl
 * @returns {Promise<import('../lib/steps.mjs').Environment>}
 */
export async function startLiveSite(apiUrl) {
  const site = await reservePort(FIRST_PORT);
  await buildAndServe(LIVE, site, apiUrl, await publishedAt(apiUrl));
  return { TEST_SITE_URL: site.url, TEST_CONTENT: LIVE.name };
}

/**
 * Builds and serves the second organisation's site, with no database. Its tests start its backend, since the functions in
 * this process have the frozen content.
 * @returns {Promise<import('../lib/steps.mjs').Environment>}
 */
export async function startSecondSite() {
  await writeSecondContent();
  await ensureContent(SECOND);
  const site = await reservePort(SECOND_PORT);
  const api = await reservePort(site.port + 1);
  const siteDir = await buildAndServe(SECOND, site, api.url);
  await api.release();
  return {
    TEST_SITE_URL: site.url,
    TEST_SITE_DIR: siteDir,
    TEST_API_URL: api.url,
    TEST_DATA_DIR: temporaryFolder(),
    TEST_CONTENT: SECOND.name,
  };
}
