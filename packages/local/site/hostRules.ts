// The `_redirects` and `_headers` files, as far as both Netlify and Cloudflare Pages read them.
import { HOST_LIMITS } from '@arbolitos/domain/hostLimits.ts';

export interface Redirect {
  /** With its placeholders filled. */
  to: string;
  status: number;
}

export interface HostRules {
  /** The first rule that matches. */
  redirectOf(path: string): Redirect | undefined;
  headersOf(path: string): Headers;
}

/** Only Netlify has forced rules and 404 rules, and the two differ on a rule with no status. */
const REDIRECT = /^(\/\S*)\s+(\S+)\s+(200|301|302)$/;

/** The last slash counts, as on Cloudflare Pages. */
function patternOf(source: string): RegExp {
  const pattern = source
    .replace(/[.+?^${}()|[\]\\]/g, '\\$&')
    .replace(/:(\w+)/g, '(?<$1>[^/]+)')
    .replace('*', '(?<splat>.*)');
  return new RegExp(`^${pattern}$`);
}

/** A host goes on without such a line, and so the fault shows in what is served. */
function isUsable(isValid: boolean, line: string): boolean {
  if (!isValid) console.warn(`A host would skip this rule, so it is skipped here too: ${line.slice(0, 80)}`);
  return isValid;
}

const linesOf = (file: string): string[] =>
  file
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line && !line.startsWith('#') && isUsable(line.length <= HOST_LIMITS.lineLength, line));

function parseRedirects(file: string): HostRules['redirectOf'] {
  const room = { exact: HOST_LIMITS.exactRedirects, pattern: HOST_LIMITS.patternRedirects };
  let kind: keyof typeof room = 'exact';
  const rules = linesOf(file).flatMap((line) => {
    const [, from = '', to = '', status] = REDIRECT.exec(line) ?? [];
    if (/[:*]/.test(from)) kind = 'pattern';
    if (!isUsable(!!status && room[kind]-- > 0, line)) return [];
    return { pattern: patternOf(from), to, status: Number(status) };
  });

  return (path) => {
    const rule = rules.find(({ pattern }) => pattern.test(path));
    if (!rule) return undefined;
    const values = rule.pattern.exec(path)?.groups ?? {};
    const to = rule.to.replace(/:(\w+)/g, (text, name: string) => values[name] ?? text);
    return { to, status: rule.status };
  };
}

function parseHeaders(file: string): HostRules['headersOf'] {
  const rules: { pattern: RegExp; lines: string[] }[] = [];
  for (const line of linesOf(file)) {
    if (line.startsWith('/')) {
      if (!isUsable(rules.length < HOST_LIMITS.headerRules, line)) break;
      rules.push({ pattern: patternOf(line), lines: [] });
    } else if (isUsable(/^[\w-]+:/.test(line), line)) rules.at(-1)?.lines.push(line);
  }

  // Like Cloudflare Pages, it joins the values of a header that several rules set. Two policies both apply.
  return (path) => {
    const headers = new Headers();
    for (const line of rules.flatMap(({ pattern, lines }) => (pattern.test(path) ? lines : []))) {
      const colon = line.indexOf(':');
      headers.append(line.slice(0, colon), line.slice(colon + 1));
    }
    return headers;
  };
}

export function parseHostRules(redirectsFile: string, headersFile: string): HostRules {
  return { redirectOf: parseRedirects(redirectsFile), headersOf: parseHeaders(headersFile) };
}
