import { readFileSync } from 'node:fs';
import { mismatch } from './gatsbyInternals.ts';

/** The files of each of webpack's named chunks. */
type Chunks = Record<string, string[] | undefined>;

/** Written by gatsby-ssr.tsx. */
const PAGE_DATA = '<script id="page-data"';
const EARLIER = /<link data-ahead [^>]*>/g;

export const builtChunks = (): Chunks =>
  JSON.parse(readFileSync('public/webpack.stats.json', 'utf8')).assetsByChunkName;

/**
 * Gatsby asks for a page's own scripts only once its first ones have arrived and run, which leaves a slow network
 * idle. This names them in the HTML. It follows the build, since a warm one keeps pages whose scripts were renamed.
 */
export function fetchAhead(html: string, chunks: Chunks): string {
  if (!html.includes(PAGE_DATA)) return html;
  const files = chunks[/"componentChunkName":"([^"]+)"/.exec(html)?.[1] ?? ''];
  if (!files) throw mismatch('site/build/fetchAhead.ts', 'a page names no chunk that was built');
  const links = [
    ...[...new Set([...(chunks.app ?? []), ...files])]
      .filter((file) => file.endsWith('.js'))
      .map((file) => `as="script" href="/${file}"`),
    'as="fetch" crossorigin href="/page-data/app-data.json"',
  ].map((attributes) => `<link data-ahead rel="preload" ${attributes}>`);
  // Before Gatsby's scripts, which run at once from a cache, and would leave a later preload unused.
  return html.replace(EARLIER, '').replace(PAGE_DATA, `${links.join('')}${PAGE_DATA}`);
}
