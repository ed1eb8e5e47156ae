import { LANGUAGES } from '@arbolitos/domain/language.ts';
import { pathOf } from '@arbolitos/domain/routes.ts';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Compiler } from 'webpack';
import type { PrecacheEntry } from 'workbox-precaching';
import { deskManifestPath, WORKER_PATH } from '../offline/paths.ts';
import { bundle } from './bundle.ts';
import { mismatch } from './gatsbyInternals.ts';
import { ICON_LINKS, ICONS } from './icons.ts';

const PAGE_CHUNK = 'component---';
const DESK_CHUNK = `${PAGE_CHUNK}site-templates-admin-tsx`;
/** Half of all the weight, and of no use with no signal: the readers of spreadsheets, and the public map's outlines. */
const LEFT_OUT = /^(jschardet|hucre\/xlsx|@exodus\/bytes\/.*)$|\/atlas\.ts$/;

let deskScripts: string[] = [];

/** Notes every script that the desk can come to load: its own, and those that all pages share. */
export function noteDeskScripts({ hooks }: Compiler): void {
  hooks.emit.tap('noteDeskScripts', ({ entrypoints, namedChunkGroups }) => {
    const [app, desk] = [entrypoints.get('app'), namedChunkGroups.get(DESK_CHUNK)];
    if (!app || !desk) throw mismatch('site/build/deskWorker.ts', `no chunk is named app or ${DESK_CHUNK}`);
    const groups = new Set([app, desk]);
    for (const group of groups) {
      for (const child of group.getChildren()) {
        const isLeftOut = child.origins.some(({ request }) => LEFT_OUT.test(request));
        if (!isLeftOut && !child.name?.startsWith(PAGE_CHUNK)) groups.add(child);
      }
    }
    deskScripts = [...groups].flatMap((group) => group.getFiles()).filter((file) => file.endsWith('.js'));
  });
}

const built = (file: string): Buffer => readFileSync(join('public', file));

function entryOf(url: string, file = url): PrecacheEntry {
  return { url, revision: createHash('sha256').update(built(file)).digest('hex').slice(0, 16) };
}

/** Call it last, since it holds a hash of each file. */
export function deskWorkerFile(): Record<string, string> {
  const pages = LANGUAGES.map((language) => pathOf('admin', language));
  const fonts =
    built(`${pages[0]}/index.html`)
      .toString()
      .match(/\/static\/[\w.-]+\.woff2/g) ?? [];
  // A stored page keeps the headers that it came with.
  const headers = entryOf('/_headers').revision;
  const files = [
    ...pages.map((page) => ({
      url: page,
      revision: `${entryOf(page, `${page}/index.html`).revision}${headers}`,
    })),
    ...[
      '/page-data/app-data.json',
      ...pages.map((page) => `/page-data${page}/page-data.json`),
      ...LANGUAGES.map(deskManifestPath),
      ...ICON_LINKS.map(({ href }) => href),
      ICONS.medium.path,
    ].map((url) => entryOf(url)),
    // These have a hash in their names.
    ...[...new Set([...fonts, ...deskScripts.map((file) => `/${file}`)])]
      .sort()
      .map((url) => ({ url, revision: null })),
  ];
  const worker = bundle({
    entryPoints: ['site/offline/worker.ts'],
    define: { DESK_FILES: JSON.stringify(files), 'process.env.NODE_ENV': '"production"' },
  });
  return { [WORKER_PATH]: worker };
}
