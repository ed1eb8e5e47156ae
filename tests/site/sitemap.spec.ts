import { aliasesOf } from '@arbolitos/domain/matchPath.ts';
import { fillSlug, pathOf, ROUTES } from '@arbolitos/domain/routes.ts';
import { languageOfPath } from '@arbolitos/domain/language.ts';
import { expect, test } from '@playwright/test';
import { PAGES } from './pages.ts';

test('the sitemap lists the crawled pages that are open to search engines, and no others', async ({
  request,
}) => {
  const sitemap = await (await request.get('/sitemap.xml')).text();
  const listed = [...sitemap.matchAll(/<loc>(.*?)<\/loc>/g)].map(([, url]) => new URL(url!).pathname);
  const open: string[] = [];
  for (const { path, route, language, slug } of PAGES) {
    const isHidden = /<meta[^>]+content="noindex"/.test(await (await request.get(path)).text());
    if (!isHidden && path === pathOf(route, language, slug)) open.push(path);
  }
  expect(listed.sort()).toEqual(open.sort());
});

test('every alias redirects to its page and keeps the query', async ({ request }) => {
  const expected: Record<string, string> = {};
  const found: Record<string, string | undefined> = {};
  for (const { route, slug } of PAGES.filter(({ language }) => language === 'es')) {
    for (const alias of aliasesOf(ROUTES[route]).map((pattern) => fillSlug(pattern, slug))) {
      expected[alias] = `${pathOf(route, languageOfPath(alias), slug)}?from=mail`;
      found[alias] = (await request.get(`${alias}?from=mail`, { maxRedirects: 0 })).headers().location;
    }
  }
  expect(found).toEqual(expected);
});
