import type { RouteKey } from '@arbolitos/domain/routes.ts';

/** The routes whose pages may live in the database alone. A shell then answers for them. */
export const SHELL_ROUTES: RouteKey[] = ['article', 'forest'];

/** Where a route's shell is built. No article's or forest's slug can hold an underscore. */
export const shellSlugOf = (route: RouteKey): string => `${route}_shell`;

/** Hosts and Gatsby both look for the 404 page under this name. */
export const NOT_FOUND_FILE = '/404.html';
