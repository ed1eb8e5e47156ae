import { createRequire } from 'node:module';
import { beforeEnd } from './command.mjs';
import { requireFree } from './settings.mjs';

/** @typedef {import('./settings.mjs').Settings} Settings */
/** @typedef {Pick<Settings, 'apiPort' | 'dataDir' | 'siteUrl'> & { limitFactor?: number }} BackendSettings */

const require = createRequire(import.meta.url);

/**
 * The servers run inside this process, so none can outlive it. Call after installing.
 * @param {string} module
 */
export function requireTypeScript(module) {
  require('tsx/cjs');
  return require(module);
}

/** @param {BackendSettings} settings */
export async function startLocalBackend({ apiPort, dataDir, siteUrl, limitFactor }) {
  // Again, since installing takes minutes.
  await requireFree({ apiPort, dataDir });
  console.log('Starting the backend…');
  /** @type {typeof import('@arbolitos/local/startBackend.ts')} */
  const { startBackend } = requireTypeScript('@arbolitos/local/startBackend.ts');
  const starting = startBackend({ port: apiPort, dataDir, siteUrl, limitFactor });
  beforeEnd(() =>
    starting.then(
      (backend) => backend.stop(),
      () => undefined,
    ),
  );
  return starting;
}

/**
 * Call it after any build, whose output would hide a password that is shown once.
 * @param {import('@arbolitos/local/startBackend.ts').Backend} backend
 * @param {string} siteUrl
 */
export async function showFirstMember(backend, siteUrl) {
  /** @type {typeof import('@arbolitos/local/staffCommand.ts')} */
  const { addFirstMember } = requireTypeScript('@arbolitos/local/staffCommand.ts');
  const member = await addFirstMember(backend);
  if (member) {
    console.log(`\nSign in to the staff desk at ${siteUrl}/admin. The password is shown only this once.\n`);
    console.log(`  E-mail        ${member.email}\n  Password      ${member.password}\n`);
    console.log(`For a new one: npm run staff -- reset ${member.email}`);
  }
}

/** @param {BackendSettings} settings */
export async function serveBackend(settings) {
  await showFirstMember(await startLocalBackend(settings), settings.siteUrl);
}

/** @param {import('@arbolitos/local/startSite.ts').SiteOptions} options */
export async function serveSite(options) {
  /** @type {typeof import('@arbolitos/local/startSite.ts')} */
  const { startSite } = requireTypeScript('@arbolitos/local/startSite.ts');
  const site = await startSite(options);
  beforeEnd(site.stop);
}

/**
 * @param {Pick<Settings, 'apiUrl' | 'dataDir'>} settings
 * @param {Record<string, string>} [pages] Shown first.
 */
export function printAddresses({ apiUrl, dataDir }, pages = {}) {
  const rows = { ...pages, 'Test mailbox': `${apiUrl}/local/mail`, 'Supabase API': apiUrl, Data: dataDir };
  const lines = Object.entries(rows).map(([label, address]) => `  ${label.padEnd(14)}${address}`);
  console.log(`\nArbolitos is running. Ctrl-C stops it.\n\n${lines.join('\n')}\n`);
}
