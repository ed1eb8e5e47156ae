import '@arbolitos/content-loader/generated/brand/fonts.css';
import type { GatsbyBrowser } from 'gatsby';
import { startTransition, type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { READY } from './app/earlyTaps.ts';
import { isOwnMarkup } from './app/fallbackPaths.ts';
import { layOutTheRest } from './app/firstScreen.ts';
import { endHydration, hydrate } from './app/hydrate.ts';
import { keepAddressOnReload } from './app/keepAddressOnReload.ts';
import { recallPlace, returnToPlace } from './app/keepPlace.ts';
import { loadByPath } from './app/loadByPath.ts';
import { requireRoot } from './app/root.ts';
import { releasePicturesOnScroll } from './app/SiteImage.tsx';
import { watchForErrors } from './errors/reporting.ts';

export { wrapPageElement } from './app/wrapPage.tsx';

const isBuilt = process.env.NODE_ENV === 'production';

export const onClientEntry: GatsbyBrowser['onClientEntry'] = () => {
  watchForErrors();
  // In development Gatsby loads the first page with its query, and would then not find it without.
  if (isBuilt) loadByPath();
  keepAddressOnReload();
  releasePicturesOnScroll();
  if (isBuilt) requireRoot();
};

// Visitors pay for their data: a page is fetched when its link is pointed at, not when it scrolls by.
export const disableCorePrefetching: GatsbyBrowser['disableCorePrefetching'] = () => true;

export function replaceHydrateFunction(): (app: ReactNode, container: Element) => (() => void) | undefined {
  return (app, container) => {
    // A tree's page shares nothing with the search that the HTML holds.
    if (isBuilt && isOwnMarkup && !globalThis.arbolitosTree?.found) {
      hydrate(container, app);
      return undefined;
    }
    const root = createRoot(container);
    startTransition(() => root.render(app));
    // In development, Gatsby draws its loading notice this way too, and removes it with this.
    return () => root.unmount();
  };
}

export const onInitialClientRender: GatsbyBrowser['onInitialClientRender'] = () => {
  dispatchEvent(new Event(READY));
  layOutTheRest();
};

export const onPreRouteUpdate: GatsbyBrowser['onPreRouteUpdate'] = ({ location, prevLocation }) =>
  recallPlace(location, prevLocation);

export const onRouteUpdate: GatsbyBrowser['onRouteUpdate'] = ({ prevLocation }) => {
  returnToPlace();
  if (!prevLocation) return endHydration();
  // Gatsby tells screen readers "Navigated to …" in English. The title alone is in the page's language.
  requestAnimationFrame(() => document.getElementById('gatsby-announcer')?.replaceChildren(document.title));
};
