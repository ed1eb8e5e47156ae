import { editions } from '@arbolitos/content-loader/generated/editions.ts';
import { LANGUAGES, languageOfPath } from '@arbolitos/domain/language.ts';
import { markup } from '@arbolitos/domain/markup.ts';
import { aliasesOf } from '@arbolitos/domain/matchPath.ts';
import { fillSlug, pathOf, ROUTES } from '@arbolitos/domain/routes.ts';
import type { BuiltPage } from './listPages.ts';
import { absolute } from './siteUrl.ts';

type Redirect = { from: string; to: string };

const REDIRECTS: Redirect[] = Object.values(ROUTES).flatMap((route) =>
  aliasesOf(route).map((from) => ({ from, to: route[languageOfPath(from)] })),
);

/** The route's own address was published, so it leads to the first edition even if that is of another year. */
function firstEditionRedirects(pages: BuiltPage[]): Redirect[] {
  return LANGUAGES.map((language) => ({
    from: pathOf('challengeLanding', language),
    to: pathOf('challengeLanding', language, String(editions[language][0].year)),
  })).filter(({ from }) => !pages.some(({ path }) => path === from));
}

/** For hosts that do not read `_redirects`. The script is the same on all, so it needs one hash. */
function redirectPage(to: string): string {
  return String(markup`<!doctype html><html lang="${languageOfPath(to)}"><meta charset="utf-8"><title>${to}</title>
<link rel="canonical" href="${absolute(to)}"><meta name="robots" content="noindex"><a id="to" href="${to}">${to}</a>
<script>location.replace(document.getElementById('to').href+location.search+location.hash)</script>
<noscript><meta http-equiv="refresh" content="0;url=${to}"></noscript></html>`);
}

function fallbackRule({ fallbackFor, path, route }: BuiltPage): string {
  return `${fallbackFor} ${path}/index.html ${route === 'notFound' ? 404 : 200}`;
}

/** `_redirects`, and a small page at each address that redirects, by address. */
export function redirectFiles(pages: BuiltPage[]): Record<string, string> {
  // The first rule that matches wins, so the narrowest fallbacks come first.
  const fallbacks = pages
    .filter((page) => page.fallbackFor)
    .sort((first, second) => String(second.fallbackFor).length - String(first.fallbackFor).length);
  const moved = firstEditionRedirects(pages);
  const rules = [
    // "!" applies a rule even where a file exists. The fallbacks lack it, so they never shadow a built page.
    ...[...REDIRECTS, ...moved].map(({ from, to }) => `${from} ${to} 301!`),
    ...fallbacks.map(fallbackRule),
  ];

  const files: Record<string, string> = { '/_redirects': `${rules.join('\n')}\n` };
  for (const { route, slug, language, canonicalPath } of pages.filter((page) => !page.fallbackFor)) {
    for (const { from } of REDIRECTS.filter(({ to }) => to === ROUTES[route][language])) {
      files[`${fillSlug(from, slug)}/index.html`] = redirectPage(canonicalPath);
    }
  }
  for (const { from, to } of moved) files[`${from}/index.html`] = redirectPage(to);
  return files;
}
