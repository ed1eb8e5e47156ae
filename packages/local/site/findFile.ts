import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';

const NEVER_SERVED = ['', '..', '_headers', '_redirects'];

const isFile = (file: string): boolean => existsSync(file) && statSync(file).isFile();

function segmentsOf(path: string): string[] | undefined {
  try {
    return path.split('/').map(decodeURIComponent);
  } catch {
    return undefined;
  }
}

/** The file inside `folder` that has exactly this path. */
function fileAt(folder: string, path: string): string | undefined {
  const segments = segmentsOf(path)?.slice(1);
  if (!segments || segments.some((part) => NEVER_SERVED.includes(part) || /[/\\]/.test(part)))
    return undefined;
  return [join(folder, ...segments)].find(isFile);
}

/** As a plain server finds it: `/x` is x, and `/x/` is x/index.html. */
export function findFile(folder: string, path: string): string | undefined {
  return fileAt(folder, path.replace(/\/$/, '/index.html'));
}

/** A page has one address that both hosts serve: `/x` for x.html, or else `/x/` for x/index.html. */
export function findOnHost(folder: string, path: string): { file: string } | { movedTo: string } | undefined {
  const asset = path.endsWith('.html') ? undefined : fileAt(folder, path);
  if (asset) return { file: asset };
  if (path.endsWith('.html') && !fileAt(folder, path)) return undefined;

  const name = path.replace(/(\/index)?(\.html)?$|\/$/, '');
  for (const [address, page] of [
    [name, `${name}.html`],
    [`${name}/`, `${name}/index.html`],
  ] as const) {
    const file = address && fileAt(folder, page);
    if (file) return address === path ? { file } : { movedTo: address };
  }
  return undefined;
}

/** The nearest 404.html above a path. */
export function findNotFoundPage(folder: string, path: string): string | undefined {
  const parent = path.replace(/\/[^/]*$/, '');
  if (parent === path) return undefined;
  return fileAt(folder, `${parent}/404.html`) ?? findNotFoundPage(folder, parent);
}
