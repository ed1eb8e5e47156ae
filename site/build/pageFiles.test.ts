import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { copyPagesForHosts, removeEarlierPages } from './pageFiles.ts';

test("a build over an earlier one keeps none of its pages, and all files that are not the site's pages", () => {
  const folder = mkdtempSync(join(tmpdir(), 'pages-'));
  const paths = ['/', '/en', '/404', '/en/404', '/en/blog', '/en/blog/kept'];
  const files = [
    ...[...paths, '/widget', '/en/widget'].map((path) => join(path, 'index.html')),
    ...['/404.html', '/google1234.html', '/content/report.html'],
  ];
  const stale = ['/en/blog/kept.html', '/en/blog/unpublished.html', '/nosotros/index.html'];
  for (const file of [...files, ...stale]) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), file);
  }
  const found = () =>
    Object.fromEntries(
      readdirSync(folder, { recursive: true })
        .filter((file) => file.endsWith('.html'))
        .map((file) => [join('/', file), readFileSync(join(folder, file), 'utf8')]),
    );
  const pages = paths.map((path) => ({ path }));
  const untouched = Object.fromEntries(files.map((file) => [file, file]));

  removeEarlierPages(pages, folder);
  expect(found()).toEqual(untouched);

  copyPagesForHosts(pages, folder);
  const copied = ['/en', '/en/404', '/en/blog', '/en/blog/kept', '/widget', '/en/widget'];
  const copies = Object.fromEntries(copied.map((path) => [`${path}.html`, `${path}/index.html`]));
  expect(found()).toEqual({ ...untouched, ...copies });
  rmSync(folder, { recursive: true });
});
