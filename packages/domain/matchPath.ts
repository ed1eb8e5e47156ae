import { LANGUAGES, languageOfPath, type Language } from './language.ts';
import { ROUTE_KEYS, ROUTES, type PageAddress, type Route } from './routes.ts';

export interface RouteMatch extends PageAddress {
  language: Language;
  /** The address is an alias: the visitor belongs at `pathOf` this match. */
  redirects: boolean;
}

/** A route's aliases, and `/en` before each of its Spanish addresses. */
export function aliasesOf({ es, en, aliases = [], alsoAt = [] }: Route): string[] {
  const prefixed = [es, ...aliases, ...alsoAt]
    .filter((path) => path !== '/' && languageOfPath(path) === 'es')
    .map((path) => `/en${path}`);
  return [...aliases, ...prefixed.filter((path) => path !== en)];
}

/** Text with a broken escape stays as it is, with its `%`. */
export function decodeIfValid(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

function matchPattern(pattern: string, path: string): { slug?: string } | undefined {
  const year = /\d{4}$/.exec(path)?.[0];
  // Only an edition's address ends in a year, and it stands for those of all the editions.
  if (year && pattern.replace(/\d{4}$/, year) === path) return { slug: year };
  if (!pattern.endsWith(':slug')) return pattern === path ? {} : undefined;
  const prefix = pattern.slice(0, -':slug'.length);
  const rest = path.slice(prefix.length);
  return path.startsWith(prefix) && rest && !rest.includes('/') ? { slug: decodeIfValid(rest) } : undefined;
}

function listPatterns(): [string, RouteMatch][] {
  return ROUTE_KEYS.flatMap((route) => {
    const entry = ROUTES[route];
    const served = [...LANGUAGES.map((language) => entry[language]), ...(entry.alsoAt ?? [])];
    return [...served, ...aliasesOf(entry)].map((pattern): [string, RouteMatch] => [
      pattern,
      { route, language: languageOfPath(pattern), redirects: !served.includes(pattern) },
    ]);
  });
}

// Listed once, because every link on a page asks.
let patterns: [string, RouteMatch][] | undefined;

/** Finds the page that a path (without query or fragment) names. */
export function matchPath(pathname: string): RouteMatch | undefined {
  const path = pathname.replace(/(.)\/$/, '$1');
  for (const [pattern, match] of (patterns ??= listPatterns())) {
    const found = matchPattern(pattern, path);
    if (found) return { ...match, ...found };
  }
  return undefined;
}
