// Cloudflare's own asset server. Later versions of the package leave its parsers out, so an earlier one gives them.
// Both depend on Miniflare, which is a whole runtime that neither loads here, so package.json puts a tiny package in its place.
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { require as requireSource } from 'tsx/cjs/api';
import type { Host } from './host.ts';

const { generateHandler } = requireSource(
  '@cloudflare/pages-shared/dist/asset-server/handler.js',
  __filename,
);
const { createMetadataObject } = requireSource(
  '@cloudflare/pages-shared/dist/metadata-generator/createMetadataObject.js',
  __filename,
);
const { parseRedirects } = requireSource(
  'cloudflare-pages-parsers/metadata-generator/parseRedirects.ts',
  __filename,
);
const { parseHeaders } = requireSource(
  'cloudflare-pages-parsers/metadata-generator/parseHeaders.ts',
  __filename,
);

export async function cloudflarePages(folder: string): Promise<Host> {
  const read = (file: string): Buffer => readFileSync(join(folder, file));
  const redirects = parseRedirects(String(read('_redirects')));
  const headers = parseHeaders(String(read('_headers')));
  const metadata = createMetadataObject({ redirects, headers });
  const uploaded = new Set(
    readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile() && !['_redirects', '_headers'].includes(entry.name))
      .map(({ parentPath, name }) => `/${relative(folder, join(parentPath, name)).replaceAll(sep, '/')}`),
  );

  return {
    complaints: [...redirects.invalid, ...headers.invalid].map(({ message }) => message),
    answer: (request) =>
      generateHandler({
        request,
        metadata,
        logError: console.error,
        findAssetEntryForPath: async (path: string) => (uploaded.has(path) ? path : null),
        getAssetKey: (path: string) => path,
        negotiateContent: () => ({ encoding: null }),
        fetchAsset: async (path: string) => ({ body: read(path), contentType: 'application/octet-stream' }),
      }),
  };
}
