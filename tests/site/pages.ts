import { articles } from '@arbolitos/content-loader/generated/articles.ts';
import { editions } from '@arbolitos/content-loader/generated/editions.ts';
import { projects } from '@arbolitos/content-loader/generated/projects.ts';
import { LANGUAGES, languageOfPath, otherLanguage, type Language } from '@arbolitos/domain/language.ts';
import { pathOf, ROUTE_KEYS, ROUTES, type PageAddress, type RouteKey } from '@arbolitos/domain/routes.ts';

export interface SitePage extends PageAddress {
  language: Language;
  path: string;
  /** The same page in the other language. */
  counterpart: string;
}

/** The build reads these from a new database. */
export const SAMPLE_ARTICLE = 'por-que-plantamos-con-las-lluvias';
const SAMPLE_FORESTS = ['dia-de-las-madres', 'tostadores-del-cerro', 'los-30-de-renata'];

const DETAIL_PAGES: Partial<Record<RouteKey, { slug: string }[]>> = {
  project: projects.es,
  article: [...articles.es, { slug: SAMPLE_ARTICLE }],
  forest: SAMPLE_FORESTS.map((slug) => ({ slug })),
};

function addressesOf(route: RouteKey): PageAddress[] {
  if (route === 'challengeLanding') return editions.es.map(({ year }) => ({ route, slug: String(year) }));
  if (!ROUTES[route].es.includes(':slug')) return [{ route }];
  const entries = DETAIL_PAGES[route];
  if (!entries) throw new Error(`Give the crawl the slugs of the route "${route}".`);
  return entries.map(({ slug }) => ({ route, slug }));
}

/** Every page that the route table promises. */
export const PAGES: SitePage[] = ROUTE_KEYS.flatMap(addressesOf).flatMap(({ route, slug }) =>
  [...LANGUAGES.map((language) => pathOf(route, language, slug)), ...(ROUTES[route].alsoAt ?? [])].map(
    (path) => {
      const language = languageOfPath(path);
      return { route, slug, language, path, counterpart: pathOf(route, otherLanguage(language), slug) };
    },
  ),
);

/** Those that a build with no database has. */
export const CONTENT_PAGES = PAGES.filter(({ route, slug }) => route !== 'forest' && slug !== SAMPLE_ARTICLE);
