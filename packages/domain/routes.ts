import type { Language, Localized } from './language.ts';

export interface Route extends Localized<string> {
  /** Other addresses that redirect to the page, in the language that their prefix names. */
  aliases?: readonly string[];
  /** Other addresses that serve the page itself. */
  alsoAt?: readonly string[];
}

const table = {
  home: { es: '/', en: '/en' },
  about: { es: '/nosotros/conocenos', en: '/en/about', aliases: ['/nosotros'] },
  team: { es: '/nosotros/equipo', en: '/en/about/team' },
  workAreas: { es: '/nosotros/areas-de-trabajo', en: '/en/about/areas-of-work' },
  sustainability: { es: '/nosotros/sostenibilidad', en: '/en/sustainability' },
  blog: { es: '/nosotros/blog', en: '/en/blog' },
  article: { es: '/nosotros/blog/:slug', en: '/en/blog/:slug' },
  transparency: { es: '/nosotros/transparencia', en: '/en/transparency', aliases: ['/transparencia'] },
  events: {
    es: '/experiencias/eventos-plantacion',
    en: '/en/experiences/event-plantings',
    aliases: ['/experiencias', '/en/experiences'],
  },
  lemonCamp: { es: '/experiencias/lemon-camp', en: '/en/experiences/lemon-camp' },
  lemonChallenge: { es: '/experiencias/lemon-challenge', en: '/en/experiences/lemon-challenge' },
  // Every other edition has its own year there, given as the slug.
  challengeLanding: { es: '/lemonchallenge2025', en: '/en/lemonchallenge2025' },
  register: { es: '/registro', en: '/en/register' },
  projects: { es: '/proyectos', en: '/en/projects' },
  project: { es: '/proyecto/:slug', en: '/en/projects/:slug', aliases: ['/proyectos/:slug'] },
  impact: { es: '/impacto', en: '/en/impact' },
  forests: { es: '/bosques', en: '/en/forests' },
  forest: { es: '/bosque/:slug', en: '/en/forest/:slug' },
  newForest: { es: '/bosques/nuevo', en: '/en/forests/new' },
  myForest: { es: '/mi-bosque', en: '/en/my-forest' },
  contact: { es: '/contacto', en: '/en/contact' },
  donate: { es: '/donar', en: '/en/donate' },
  present: { es: '/regalar', en: '/en/give-a-present' },
  thanks: { es: '/gracias', en: '/en/thank-you', alsoAt: ['/agradecimiento'] },
  myTrees: { es: '/mis-arbolitos', en: '/en/my-trees' },
  gift: { es: '/regalo', en: '/en/gift' },
  myGifts: { es: '/mis-donaciones', en: '/en/my-gifts' },
  stopNews: { es: '/sin-noticias', en: '/en/stop-news' },
  updates: { es: '/novedades', en: '/en/updates' },
  invoicing: { es: '/facturacion', en: '/en/invoicing' },
  links: { es: '/enlaces', en: '/en/links' },
  privacy: { es: '/aviso-privacidad', en: '/en/privacy-notice' },
  cookies: { es: '/politica-de-cookies', en: '/en/cookie-policy' },
  admin: { es: '/admin', en: '/en/admin' },
  notFound: { es: '/404', en: '/en/404' },
} satisfies Record<string, Route>;

export type RouteKey = keyof typeof table;
export const ROUTES: Record<RouteKey, Route> = table;
export const ROUTE_KEYS = Object.keys(table) as RouteKey[];

/** The list that a detail page belongs to, for menus and breadcrumbs. */
export const PARENT_ROUTES: Partial<Record<RouteKey, RouteKey>> = {
  project: 'projects',
  article: 'blog',
  forest: 'forests',
};

/** A page, whatever its language. */
export interface PageAddress {
  /** Which page it is. */
  route: RouteKey;
  /** Which project, article, forest or edition's year, on a route that has many. */
  slug?: string;
}

export function fillSlug(pattern: string, slug = ''): string {
  return pattern.replace(':slug', () => encodeURIComponent(slug));
}

export function pathOf(route: RouteKey, language: Language, slug?: string): string {
  const pattern = ROUTES[route][language];
  return fillSlug(slug && route === 'challengeLanding' ? pattern.replace(/\d+$/, ':slug') : pattern, slug);
}
