import { createRequire } from 'node:module';
import { beforeEnd } from './command.mjs';
import { requireFree } from './settings.mjs';

/** @typedef {import('./settings.mjs').Settings} Settings */

const require = createRequire(import.meta.url);

/**
 * The servers run inside this process, so none can outlive it. Call after installing.
 * @param {string} module
 */
export function requireTypeScript(module) {
  require('tsx/cjs');
  return require(module);
}

/** @param {Pick<Settings, 'apiPort' | 'dataDir' | 'siteUrl'> & { limitFactor?: number }} settings */
export async function serveBackend({ apiPort, dataDir, siteUrl, limitFactor }) {
  // Again, since installing and building take minutes.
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

  /** @type {typeof import('@arbolitos/local/staffCommand.ts')} */
  const { addFirstMember } = requireTypeScript('@arbolitos/local/staffCommand.ts');
  const member = await addFirstMember(await starting);
  if (member) {
    console.log(`\nSign in to the staff desk at ${siteUrl}/admin. The password is shown only this once.\n`);
    console.log(`  E-mail        ${member.email}\n  Password      ${member.password}\n`);
    console.log(`For a new one: npm run staff -- reset ${member.email}`);
  }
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
