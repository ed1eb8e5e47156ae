// Gatsby writes /x as x/index.html, which Netlify and Cloudflare Pages serve only after a redirect to /x/.
// They serve x.html at once. Gatsby's file stays, for its own cache and for the hosts that know no other.
import { WIDGET_PATHS } from '@arbolitos/domain/forests/widget.ts';
import { matchPath } from '@arbolitos/domain/matchPath.ts';
import { copyFileSync, readdirSync, rmSync } from 'node:fs';
import { join, sep } from 'node:path';
import { NOT_FOUND_FILE } from '../fallbacks.ts';

type Page = { path: string };

/** Call it before reading the pages. A stale file would be served, and would hide a redirect on Netlify. */
export function removeEarlierPages(pages: Page[], folder = 'public'): void {
  const current = new Set([NOT_FOUND_FILE, ...pages.map(({ path }) => `${path}/index.html`)]);
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    const file = `/${name.replaceAll(sep, '/')}`;
    const [, address] = /^(\/.+?)(\/index)?\.html$/.exec(file) ?? [];
    if (address && matchPath(address) && !current.has(file)) rmSync(join(folder, name));
  }
}

/** Call it once the pages are final. */
export function copyPagesForHosts(pages: Page[], folder = 'public'): void {
  for (const path of [...pages.map(({ path }) => path), ...Object.values(WIDGET_PATHS)]) {
    const copy = `${path}.html`;
    if (path !== '/' && copy !== NOT_FOUND_FILE)
      copyFileSync(join(folder, path, 'index.html'), join(folder, copy));
  }
}
