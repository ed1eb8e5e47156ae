import type { RunningServer } from '@arbolitos/local/listen.ts';
import { startSite } from '@arbolitos/local/startSite.ts';
import { expect, test } from '@playwright/test';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { temporaryFolder } from '../support/backend.ts';

const SCRIPT = 'console.log("árbol");\n'.repeat(200);
const FILES = {
  'secret.txt': 'secret',
  'site.html': 'secret',
  'storybook/index.html': 'storybook',
  'site/index.html': 'home',
  'site/404.html': 'no encontrada',
  'site/en.html': 'english home',
  'site/en/404.html': 'not found',
  'site/blog.html': 'list',
  'site/blog/index.html': 'list',
  'site/blog/built.html': 'built article',
  'site/blog/hidden.html': 'article with no rule',
  'site/folder/index.html': 'folder',
  'site/moved.html': 'left behind',
  'site/shell.html': 'shell',
  'site/año nuevo.txt': 'accents',
  'site/static/app.js': SCRIPT,
  'site/video.mp4': '0123456789',
  'site/_redirects': `# A comment
/nosotros /nosotros/conocenos 301
/moved /blog 301
/forced /blog 301!
/gone /shell 404
/by-file /shell.html 200
/blog/built /blog/built 200
/proyectos/:slug /proyecto/:slug 301
/old/* /:splat 302
/blog/:slug /shell 200
${Array.from({ length: 98 }, (_, index) => `/late-${index + 4} /blog 301`).join('\n')}`,
  'site/_headers': `/*
  Content-Security-Policy: default-src 'self'; connect-src http://127.0.0.1:1
  X-Long: ${'a'.repeat(2000)}
/static/*
  Cache-Control: public, max-age=31536000, immutable`,
};

let folder: string;
let site: RunningServer;

const get = (path: string, headers: Record<string, string> = {}, method = 'GET') =>
  fetch(site.url + path, { headers, method, redirect: 'manual' });

test.beforeAll(async () => {
  folder = temporaryFolder();
  for (const [name, text] of Object.entries(FILES)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  site = await startSite({ port: 0, siteDir: join(folder, 'site'), storybookDir: join(folder, 'storybook') });
});

test.afterAll(async () => {
  await site.stop();
  rmSync(folder, { recursive: true });
});

for (const [path, status, bodyOrLocation] of [
  ['/', 200, 'home'],
  ['/en', 200, 'english home'],
  ['/blog?x=1', 200, 'list'],
  ['/blog/?x=1', 301, '/blog?x=1'],
  ['/a%C3%B1o%20nuevo.txt', 200, 'accents'],
  ['/nosotros?utm_source=a%20b', 301, '/nosotros/conocenos?utm_source=a%20b'],
  ['/nosotros/', 404, 'no encontrada'],
  ['/blog.html?x=1', 301, '/blog?x=1'],
  ['/blog/index.html', 200, 'shell'],
  ['/index.html', 301, '/'],
  ['/folder?x=1', 301, '/folder/?x=1'],
  ['/folder/', 200, 'folder'],
  ['/folder/index.html', 301, '/folder/'],
  ['/folder.html', 404, 'no encontrada'],
  ['/video.mp4/', 404, 'no encontrada'],
  ['/moved', 200, 'left behind'],
  ['/forced', 404, 'no encontrada'],
  ['/gone', 404, 'no encontrada'],
  ['/by-file', 301, '/shell'],
  ['/blog/hidden', 200, 'shell'],
  ['/late-100', 301, '/blog'],
  ['/late-101', 404, 'no encontrada'],
  ['/proyectos/calarc%C3%A1?x=1', 301, '/proyecto/calarc%C3%A1?x=1'],
  ['/blog/built', 200, 'built article'],
  ['/blog/from-the-database', 200, 'shell'],
  ['/blog/too/deep', 404, 'no encontrada'],
  ['/en/nothing', 404, 'not found'],
  ['/enlaces', 404, 'no encontrada'],
  ['/_headers', 404, 'no encontrada'],
  ['/%E0%A4%A', 404, 'no encontrada'],
  ['/index.html%00', 404, 'no encontrada'],
  ['/..%2Fsecret.txt', 404, 'no encontrada'],
  ['/..%5Csecret.txt', 404, 'no encontrada'],
  ['/storybook/..%2Fsecret.txt', 404, 'Not found'],
  ['//blog/', 404, 'no encontrada'],
  ['/old//example.org', 302, '/example.org'],
  ['/storybook?path=/story/a', 301, '/storybook/?path=/story/a'],
  ['/storybook/', 200, 'storybook'],
] as const) {
  test(`${path} answers ${status} ${bodyOrLocation}`, async () => {
    const response = await get(path);
    expect([response.status, response.headers.get('Location') ?? (await response.text())]).toEqual([
      status,
      bodyOrLocation,
    ]);
  });
}

test("pages get the build's headers, and Storybook a policy of its own", async () => {
  const header = async (path: string, name: string) => (await get(path)).headers.get(name);
  for (const path of ['/', '/blog/from-the-database', '/nothing']) {
    expect(await header(path, 'Content-Security-Policy')).toBe(
      "default-src 'self'; connect-src http://127.0.0.1:1",
    );
    expect(await header(path, 'X-Long')).toBeNull();
    expect(await header(path, 'Content-Type')).toBe('text/html; charset=utf-8');
    expect(await header(path, 'Cache-Control')).toContain('must-revalidate');
  }
  expect(await header('/static/app.js', 'Cache-Control')).toContain('immutable');
  expect(await header('/static/gone.js', 'Cache-Control')).not.toContain('immutable');
  expect(await header('/storybook/', 'Content-Security-Policy')).toContain(
    "script-src 'self' 'unsafe-inline'",
  );
});

for (const [accepted, encoding] of [
  ['gzip, br', 'br'],
  ['br;q=0, gzip', 'gzip'],
  ['identity', null],
] as const) {
  test(`"${accepted}" gets text as ${encoding ?? 'it is'}, and nothing when unchanged`, async () => {
    const headers = { 'Accept-Encoding': accepted };
    const response = await get('/static/app.js', headers);
    expect(response.headers.get('Content-Encoding')).toBe(encoding);
    expect(Number(response.headers.get('Content-Length')) < 500).toBe(Boolean(encoding));
    expect(await response.text()).toBe(SCRIPT);
    const again = await get('/static/app.js', { ...headers, 'If-None-Match': response.headers.get('ETag')! });
    expect(again.status).toBe(304);
  });
}

for (const [range, status, contentRange, body] of [
  ['bytes=2-4', 206, 'bytes 2-4/10', '234'],
  ['bytes=8-', 206, 'bytes 8-9/10', '89'],
  ['bytes=-3', 206, 'bytes 7-9/10', '789'],
  ['bytes=5-99', 206, 'bytes 5-9/10', '56789'],
  ['bytes=10-', 416, 'bytes */10', ''],
  ['bytes=0-1,4-5', 200, null, '0123456789'],
] as const) {
  test(`a video asked for with ${range} answers ${status}`, async () => {
    const response = await get('/video.mp4', { Range: range });
    expect([response.status, response.headers.get('Content-Range'), await response.text()]).toEqual([
      status,
      contentRange,
      body,
    ]);
  });
}

test('HEAD gives the length, and POST is refused', async () => {
  expect((await get('/video.mp4', {}, 'HEAD')).headers.get('Content-Length')).toBe('10');
  expect((await get('/', {}, 'POST')).status).toBe(405);
});
