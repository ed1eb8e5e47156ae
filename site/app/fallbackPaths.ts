import { languageOfPath } from '@arbolitos/domain/language.ts';
import { decodeIfValid, matchPath } from '@arbolitos/domain/matchPath.ts';
import { pathOf } from '@arbolitos/domain/routes.ts';
import { NOT_FOUND_FILE, SHELL_ROUTES, shellSlugOf } from '../fallbacks.ts';

// Takes the place of Gatsby's list of client-side routes, which names every built page under each
// pattern and so would grow every page's JavaScript with each new article. Here the host has already
// decided: if it answered with a fallback page, that one address, and no other, belongs to a fallback.

/** Gatsby's router decodes a path more than once and reads it as a pattern, and draws nothing when that fails. */
const isMisread = (path: string): boolean => /[%?#*:\\]/.test(decodeIfValid(path));

const language = languageOfPath(window.location.pathname);
const file = document.getElementById('gatsby-script-loader')?.dataset.path ?? '';
// The Spanish page is built twice, and Gatsby lets only 404.html stand at any address.
const served = file === pathOf('notFound', 'es') ? NOT_FOUND_FILE : file;

const shells = SHELL_ROUTES.map((route) => pathOf(route, language, shellSlugOf(route)));
const notFound = language === 'en' ? pathOf('notFound', language) : NOT_FOUND_FILE;
const isFallback = [...shells, notFound, NOT_FOUND_FILE].includes(served);

if (isFallback && isMisread(window.location.pathname))
  window.history.replaceState(null, '', pathOf('notFound', language));

const { pathname } = window.location;
const match = matchPath(pathname);
const path = (match && !match.redirects && shells[SHELL_ROUTES.indexOf(match.route)]) || notFound;

/** False where a host that ignores `_redirects` sent 404.html in place of a shell or the English 404. */
export const isOwnMarkup = !isFallback || served === path;

export default isFallback ? [{ path, matchPath: decodeURIComponent(pathname) }] : [];
