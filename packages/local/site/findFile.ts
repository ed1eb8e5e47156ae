import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';

const HOST_FILES = ['_headers', '_redirects'];

const isFile = (file: string): boolean => existsSync(file) && statSync(file).isFile();

function segmentsOf(path: string): string[] | undefined {
  try {
    return path.split('/').map(decodeURIComponent);
  } catch {
    return undefined;
  }
}

/** The file inside `folder` that answers a URL's path: `/x` is x, x/index.html or x.html. */
export function findFile(folder: string, path: string): string | undefined {
  const segments = segmentsOf(path);
  if (
    !segments ||
    segments.some((part) => part === '..' || /[/\\]/.test(part) || HOST_FILES.includes(part))
  ) {
    return undefined;
  }
  const file = join(folder, ...segments);
  const isRoot = !segments.some((part) => part && part !== '.');
  return [file, join(file, 'index.html'), ...(isRoot ? [] : [`${file}.html`])].find(isFile);
}
