import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { listen, type RunningServer } from './listen.ts';
import { findFile, findNotFoundPage, findOnHost } from './site/findFile.ts';
import { parseHostRules, type HostRules } from './site/hostRules.ts';
import { sendFile } from './site/sendFile.ts';

export interface SiteOptions {
  /** 0 takes any free port. */
  port: number;
  siteDir: string;
  /** Served under `/storybook/`. */
  storybookDir?: string;
}

const STORYBOOK = '/storybook';

/** Storybook needs inline scripts and frames itself, both of which the site's own policy forbids. */
const STORYBOOK_HEADERS = {
  'Content-Security-Policy': [
    "default-src 'self' data: blob:",
    "script-src 'self' 'unsafe-inline' 'unsafe-eval'",
    "style-src 'self' 'unsafe-inline'",
    "frame-src 'self' https:",
    "frame-ancestors 'self'",
    "object-src 'none'",
  ].join('; '),
  'X-Content-Type-Options': 'nosniff',
};

const notFound = (): Response => new Response('Not found', { status: 404 });

function redirect(to: string, { search }: URL, status = 301): Response {
  // A browser reads "//x" as another host.
  const [, path = '', fragment = ''] = /^([^#]*)(.*)$/.exec(to.replace(/^\/+/, '/')) ?? [];
  const query = path.includes('?') ? search.replace('?', '&') : search;
  return new Response(null, { status, headers: { Location: path + query + fragment } });
}

function answerSite(
  request: Request,
  url: URL,
  folder: string,
  rules: HostRules,
): Response | Promise<Response> {
  const rule = rules.redirectOf(url.pathname);
  // Where a rule meets a file, each host has a trap: Cloudflare Pages still rewrites, and Netlify does not redirect.
  const path = rule?.status === 200 ? rule.to : url.pathname;
  const found = findOnHost(folder, path);
  if (!found && rule && rule.status !== 200) return redirect(rule.to, url, rule.status);
  if (found && 'movedTo' in found) return redirect(found.movedTo, url);

  const page = found?.file ?? findNotFoundPage(folder, path);
  return page ? sendFile(request, page, rules.headersOf(url.pathname), found ? 200 : 404) : notFound();
}

function answerStorybook(request: Request, url: URL, folder: string): Response | Promise<Response> {
  if (url.pathname === STORYBOOK) return redirect(`${STORYBOOK}/`, url);
  const file = findFile(folder, url.pathname.slice(STORYBOOK.length));
  return file ? sendFile(request, file, new Headers(STORYBOOK_HEADERS)) : notFound();
}

/** Serves a build as the stricter of Netlify and Cloudflare Pages would, by the rules that it has at this moment. */
export function startSite({ port, siteDir, storybookDir }: SiteOptions): Promise<RunningServer> {
  const read = (name: string): string =>
    existsSync(join(siteDir, name)) ? readFileSync(join(siteDir, name), 'utf8') : '';
  const rules = parseHostRules(read('_redirects'), read('_headers'));

  return listen(port, (request) => {
    if (!['GET', 'HEAD'].includes(request.method)) {
      return new Response('Method not allowed', { status: 405, headers: { Allow: 'GET, HEAD' } });
    }
    const url = new URL(request.url);
    return storybookDir && `${url.pathname}/`.startsWith(`${STORYBOOK}/`)
      ? answerStorybook(request, url, storybookDir)
      : answerSite(request, url, siteDir, rules);
  });
}
