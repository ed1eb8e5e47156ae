import { editions } from '@arbolitos/content-loader/generated/editions.ts';
import { HOST_LIMITS } from '@arbolitos/domain/hostLimits.ts';
import { LANGUAGES, languageOfPath } from '@arbolitos/domain/language.ts';
import { aliasesOf } from '@arbolitos/domain/matchPath.ts';
import { pathOf, ROUTES } from '@arbolitos/domain/routes.ts';
import { SHELL_ROUTES } from '../fallbacks.ts';
import type { BuiltPage } from './listPages.ts';

type Redirect = { from: string; to: string };
type Page = Pick<BuiltPage, 'path' | 'route' | 'fallbackFor' | 'fromDatabase'>;

const ALIASES: Redirect[] = Object.values(ROUTES).flatMap((route) =>
  aliasesOf(route).map((from) => ({ from, to: route[languageOfPath(from)] })),
);

/** The route's own address was published, so it leads to the first edition even if that is of another year. */
function firstEditionRedirects(pages: Page[]): Redirect[] {
  return LANGUAGES.map((language) => ({
    from: pathOf('challengeLanding', language),
    to: pathOf('challengeLanding', language, String(editions[language][0].year)),
  })).filter(({ from }) => !pages.some(({ path }) => path === from));
}

/** Cloudflare Pages prefers a shell's rule to a file, so each page under one needs an earlier rule of its own. */
function builtPageRules(pages: Page[], room: number): string[] {
  const rules = pages
    .filter(({ fallbackFor }) => !fallbackFor)
    // A shell can draw only what the database has, so the pages of content/ must never be the ones left out.
    .sort((first, second) => Number(!!first.fromDatabase) - Number(!!second.fromDatabase))
    .map(({ path }) => `${path} ${path} 200`);
  if (rules.length > room) {
    console.warn(
      `_redirects is full. On Cloudflare Pages, ${rules.length - room} pages will open with no preview of their own.`,
    );
  }
  return rules.slice(0, room);
}

/** One `_redirects` for both hosts. "One build for two hosts" in docs/site.md says how each reads it. */
export function redirectsFile(pages: Page[]): Record<string, string> {
  const redirects = [...ALIASES, ...firstEditionRedirects(pages)].flatMap(({ from, to }) => [
    `${from} ${to} 301`,
    `${from}/ ${to} 301`,
  ]);
  const exact = redirects.filter((rule) => !rule.includes(':'));
  const withShell = pages.filter(({ route }) => SHELL_ROUTES.includes(route));
  const rules = [
    ...exact,
    ...builtPageRules(withShell, HOST_LIMITS.exactRedirects - exact.length),
    ...redirects.filter((rule) => rule.includes(':')),
    // Netlify ignores the last slash, so it stops at the first of each pair. The second alone would be a loop there.
    ...withShell.flatMap(({ fallbackFor, path }) =>
      fallbackFor ? [`${fallbackFor} ${path} 200`, `${fallbackFor}/ ${fallbackFor} 301`] : [],
    ),
  ];
  return { '/_redirects': `${rules.join('\n')}\n` };
}
