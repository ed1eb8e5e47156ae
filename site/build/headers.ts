import { WIDGET_PATHS } from '@arbolitos/domain/forests/widget.ts';
import { HOST_LIMITS } from '@arbolitos/domain/hostLimits.ts';
import { createHash } from 'node:crypto';
import { WORKER_PATH } from '../offline/paths.ts';

export interface HeaderSettings {
  siteUrl: string;
  supabaseUrl?: string;
  sentryDsn?: string;
  scriptHashes: string[];
}

const PAYPAL = ['https://*.paypal.com', 'https://*.paypalobjects.com'];
const EMBEDS = ['https://www.openstreetmap.org', 'https://www.youtube-nocookie.com'];
const FOREVER = 'Cache-Control: public, max-age=31536000, immutable';

/** The policy's entries for the scripts written inside a page. Data blocks, such as JSON-LD, never run. */
export function inlineScriptHashes(html: string): string[] {
  return [...html.matchAll(/<script\b([^>]*)>([\s\S]*?)<\/script>/g)]
    .filter(([, attributes = '']) => !/\bsrc=|json/.test(attributes))
    .map(([, , code = '']) => `'sha256-${createHash('sha256').update(code).digest('base64')}'`);
}

const originOf = (url?: string): string[] => (url ? [new URL(url).origin] : []);

const policyOf = (directives: Record<string, string[]>): string =>
  Object.entries(directives)
    .map(([name, sources]) => `${name} ${sources.join(' ')}`)
    .join('; ');

/** It has no `frame-ancestors`: no host could take that back from the widget. `X-Frame-Options` refuses instead. */
function contentSecurityPolicy({ supabaseUrl, sentryDsn, scriptHashes }: HeaderSettings): string {
  const api = originOf(supabaseUrl);
  // Only the local backend serves a script, PayPal's stand-in. A hosted one holds uploads, which must never run.
  const localApi = api.filter((origin) => origin.startsWith('http://'));
  return policyOf({
    'default-src': ["'self'"],
    'script-src': ["'self'", ...scriptHashes, ...PAYPAL, ...localApi],
    'style-src': ["'self'", "'unsafe-inline'"],
    'img-src': ["'self'", 'data:', 'blob:', 'https:', ...localApi],
    'connect-src': ["'self'", ...api, ...originOf(sentryDsn), ...PAYPAL],
    'frame-src': [...EMBEDS, ...PAYPAL, ...localApi],
    'form-action': ["'self'"],
    'object-src': ["'none'"],
    'base-uri': ["'none'"],
  });
}

/**
 * Browsers ignore `X-Frame-Options` where a policy has `frame-ancestors`. That holds whether the host adds this
 * policy to the other, as Cloudflare Pages does, or puts it in its place, as Netlify does.
 */
function widgetPolicy({ supabaseUrl }: HeaderSettings): string {
  return policyOf({
    'default-src': ["'self'"],
    'style-src': ["'unsafe-inline'"],
    'img-src': ["'self'", 'data:'],
    'connect-src': ["'self'", ...originOf(supabaseUrl)],
    'form-action': ["'none'"],
    'base-uri': ["'none'"],
    // "*" leaves out a page that a partner tries from their disk.
    'frame-ancestors': ['*', 'file:'],
  });
}

/** The text of `_headers`, which the local server and a production host both apply. */
export function headersFile(settings: HeaderSettings): string {
  // Cloudflare Pages serves it with a slash too. A wildcard would let the 404 page be framed.
  const widgetPaths = Object.values(WIDGET_PATHS).flatMap((path) => [path, `${path}/`]);
  const rules = {
    '/*': [
      `Content-Security-Policy: ${contentSecurityPolicy(settings)}`,
      'X-Content-Type-Options: nosniff',
      'X-Frame-Options: DENY',
      'Referrer-Policy: strict-origin-when-cross-origin',
      // The desk reads tags and positions. Hosts join a header that two rules set, so it cannot have its own.
      'Permissions-Policy: camera=(self), microphone=(), geolocation=(self)',
      'Cross-Origin-Opener-Policy: same-origin-allow-popups',
      ...(settings.siteUrl.startsWith('https:') ? ['Strict-Transport-Security: max-age=31536000'] : []),
    ],
    ...Object.fromEntries(
      widgetPaths.map((path) => [path, [`Content-Security-Policy: ${widgetPolicy(settings)}`]]),
    ),
    // A mail program asks for the fonts from another origin.
    '/brand/*': ['Access-Control-Allow-Origin: *'],
    // These files have a hash in their names. All others keep the host's default, which revalidates.
    '/static/*': [FOREVER],
    '/*.js': [FOREVER],
    '/*.css': [FOREVER],
    // Netlify's parser reads the dot of "/*.js" as any character.
    [WORKER_PATH]: ['Cache-Control: public, max-age=0, must-revalidate'],
  };
  const tooLong = Object.values(rules)
    .flat()
    .find((line) => line.length > HOST_LIMITS.lineLength);
  if (tooLong) {
    throw new Error(
      `Cloudflare Pages would drop a header of ${tooLong.length} characters. Pages must share their inline scripts: ${tooLong}`,
    );
  }
  return Object.entries(rules)
    .map(([path, headers]) => [path, ...headers].join('\n  ') + '\n')
    .join('');
}
