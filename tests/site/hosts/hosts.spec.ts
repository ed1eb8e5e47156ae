import { WIDGET_PATHS } from '@arbolitos/domain/forests/widget.ts';
import { LANGUAGES, languageOfPath } from '@arbolitos/domain/language.ts';
import { aliasesOf } from '@arbolitos/domain/matchPath.ts';
import { fillSlug, pathOf, ROUTES } from '@arbolitos/domain/routes.ts';
import { startSite } from '@arbolitos/local/startSite.ts';
import { expect, test } from '@playwright/test';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { redirectsFile } from '../../../site/build/redirects.ts';
import { SHELL_ROUTES, shellSlugOf } from '../../../site/fallbacks.ts';
import { PAGES } from '../pages.ts';
import { cloudflarePages } from './cloudflarePages.ts';
import type { Host } from './host.ts';
import { netlify } from './netlify.ts';

const BUILD = process.env.TEST_SITE_DIR ?? '';
const QUERY = '?utm_source=a%20b&id=1';
const WIDGETS = Object.values(WIDGET_PATHS);
const CANONICAL = [...PAGES.map(({ path }) => path), ...WIDGETS];
const SHELLS = SHELL_ROUTES.flatMap((route) =>
  LANGUAGES.map((language) => ({
    route,
    path: pathOf(route, language, shellSlugOf(route)),
    fallbackFor: ROUTES[route][language],
  })),
);

async function localServer(siteDir: string): Promise<Host> {
  const site = await startSite({ port: 0, siteDir });
  const init = { redirect: 'manual', headers: { 'Accept-Encoding': 'identity' } } as const;
  return {
    complaints: [],
    answer: ({ url }) => fetch(url.replace(new URL(url).origin, site.url), init),
    stop: () => site.stop(),
  };
}

const built = (file: string): string => readFileSync(join(BUILD, file), 'utf8');

/** The 404 page is built twice, and only the other is served. */
const pageAt = (path: string): string => built(path === '/404' ? '404.html' : `${path}/index.html`);

async function ask(host: Host, address: string) {
  const response = await host.answer(new Request(`https://example.org${address}`));
  const { status, headers } = response;
  return { status, headers, location: headers.get('Location'), text: await response.text() };
}

test.skip(!BUILD, 'Set TEST_SITE_DIR to the folder of the running site.');

for (const [name, start] of Object.entries({
  Netlify: netlify,
  'Cloudflare Pages': cloudflarePages,
  'the local server': localServer,
})) {
  test.describe(`on ${name}`, () => {
    let host: Host;
    test.beforeAll(async () => void (host = await start(BUILD)));
    test.afterAll(() => host.stop?.());

    async function expectPage(address: string, status: number, page: string): Promise<void> {
      const answer = await ask(host, address);
      expect([answer.status, answer.text === pageAt(page)], `${address} is ${page}`).toEqual([status, true]);
    }

    async function expectRedirect(from: string, to: string): Promise<void> {
      const { status, location } = await ask(host, from + QUERY);
      expect([status, location], from).toEqual([301, to + QUERY]);
    }

    test('every canonical address answers with its own page, and no rule is rejected', async () => {
      expect(host.complaints).toEqual([]);
      for (const path of CANONICAL) await expectPage(path + QUERY, 200, path);
    });

    test('a slash at the end leads to the same page', async () => {
      for (const path of CANONICAL.filter((path) => !['/', '/404'].includes(path))) {
        // Cloudflare Pages serves x/index.html there, and the page then corrects its address.
        const isServed =
          start === cloudflarePages && !SHELLS.some((shell) => dirname(shell.path) === dirname(path));
        await (isServed ? expectPage(`${path}/`, 200, path) : expectRedirect(`${path}/`, path));
      }
    });

    test('every alias redirects, with a slash or without, and keeps the query', async () => {
      for (const { route, slug } of PAGES.filter(({ language }) => language === 'es')) {
        for (const alias of aliasesOf(ROUTES[route]).map((pattern) => fillSlug(pattern, slug))) {
          for (const from of [alias, `${alias}/`])
            await expectRedirect(from, pathOf(route, languageOfPath(alias), slug));
        }
      }
    });

    test('an article or forest that is newer than the build gets its shell', async () => {
      for (const { path, fallbackFor } of SHELLS) {
        const address = fillSlug(fallbackFor, 'since-the-build');
        await expectPage(address + QUERY, 200, path);
        await (start === netlify
          ? expectPage(`${address}/`, 200, path)
          : expectRedirect(`${address}/`, address));
      }
    });

    test('an unknown address is a 404 in its own language', async () => {
      const spanish = ['/nada', '/nada/', '/enlace', '/proyecto/nada', '/bosque', '/bosque/a/b', '/gone.js'];
      for (const path of spanish) await expectPage(path, 404, '/404');
      for (const path of ['/en/no', '/en/no/', '/en/projects/no', '/en/blog/a/b'])
        await expectPage(path, 404, '/en/404');
    });

    test('every page has the whole policy, and only the widget may be framed', async () => {
      const [, policy] = /Content-Security-Policy: (.*'sha256-.*)/.exec(built('_headers'))!;
      for (const path of [...CANONICAL, '/bosque/new', '/widget/no', '/widgets', '/en/no']) {
        const { headers } = await ask(host, path);
        const sent = headers.get('Content-Security-Policy');
        expect(headers.get('X-Frame-Options'), path).toBe('DENY');
        if (WIDGETS.includes(path))
          expect(sent?.match(/frame-ancestors [^;,]*/g)).toEqual(['frame-ancestors * file:']);
        else expect([sent, policy!.includes('frame-ancestors')], path).toEqual([policy, false]);
      }
    });

    test('only files with a hash in their names are kept for good', async () => {
      const script = `/${readdirSync(BUILD).find((file) => /^app-\w+\.js$/.test(file))}`;
      const [font] = /\/static\/[\w.-]+\.woff2/.exec(pageAt('/'))!;
      const others = ['/', '/admin', '/desk-worker.mjs', '/admin.webmanifest', '/page-data/app-data.json'];
      for (const path of [script, font, ...others]) {
        const { status, headers } = await ask(host, path);
        const life = others.includes(path) ? 'max-age=0, must-revalidate' : 'max-age=31536000, immutable';
        expect([status, headers.get('Cache-Control')], path).toEqual([200, `public, ${life}`]);
      }
    });

    test('300 articles are served as built', async () => {
      const paths = articlePaths(300);
      const blog = await start(writeBlog(paths));
      expect(blog.complaints).toEqual([]);
      const served: string[] = [];
      for (const path of paths) served.push((await ask(blog, path)).text);
      expect(served).toEqual(paths);
      expect((await ask(blog, '/en/blog/new')).text).toBe('/en/blog/article_shell');
      await blog.stop?.();
    });
  });
}

function articlePaths(count: number): string[] {
  return LANGUAGES.flatMap((language) =>
    Array.from({ length: count }, (_, index) => pathOf('article', language, `article-${index}`)),
  );
}

/** A site whose pages each hold their own address. The last article is from content/. */
function writeBlog(paths: string[]): string {
  const folder = test.info().outputPath('site');
  const pages = [
    ...SHELLS,
    ...paths.map((path) => ({
      route: 'article' as const,
      path,
      fromDatabase: path === paths.at(-1) ? undefined : {},
    })),
  ];
  const files = Object.fromEntries(pages.map(({ path }) => [`${path}.html`, path]));
  for (const [file, text] of Object.entries({ ...files, ...redirectsFile(pages), _headers: '' })) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), text);
  }
  return folder;
}

test('past the rules that Cloudflare Pages reads, only articles of the database fall to the shell', async () => {
  const paths = articlePaths(1001);
  const blog = await cloudflarePages(writeBlog(paths));
  expect(blog.complaints).toEqual([]);
  const served = await Promise.all([paths[0], ...paths.slice(-2)].map((path) => ask(blog, path!)));
  expect(served.map(({ text }) => text)).toEqual([paths[0], '/en/blog/article_shell', paths.at(-1)]);
});
