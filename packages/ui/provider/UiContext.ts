import type { Atlas } from '@arbolitos/domain/content/atlas.ts';
import type { Picture } from '@arbolitos/domain/content/picture.ts';
import { DEFAULT_LANGUAGE, type Language } from '@arbolitos/domain/language.ts';
import type { Prices, TreePrices } from '@arbolitos/domain/prices.ts';
import { pathOf, type RouteKey } from '@arbolitos/domain/routes.ts';
import { createContext, useCallback, useContext, type AnchorHTMLAttributes, type ComponentType } from 'react';

export interface RouterLinkProps extends AnchorHTMLAttributes<HTMLAnchorElement> {
  href: string;
}

/** The image component fills its parent, which holds the size. */
export interface ImageRendererProps {
  picture: Picture;
  sizes: string;
  priority: boolean;
  fit: 'cover' | 'contain';
}

export type Navigate = (href: string, options?: { replace?: boolean }) => void;

/** Gives the place where one form's unsent values are kept. Writing null erases them. */
export type DraftStore = (form: string) => {
  read: () => Record<string, string> | null;
  write: (values: Record<string, string> | null) => void;
};

/** What the library borrows from the app around it. */
export interface Adapters {
  /** The organisation's site, such as `https://example.org`, where built-in links lead. This site by default. */
  siteUrl?: string;
  /** Renders links to the site's own pages. A plain anchor by default. */
  linkComponent?: ComponentType<RouterLinkProps>;
  /** Renders pictures. A plain `img` by default. */
  imageComponent?: ComponentType<ImageRendererProps>;
  /** Goes to one of the site's own pages. A full page load by default. */
  navigate?: Navigate;
  /** Keeps what is typed in a form until it is sent. Nothing is kept by default. */
  drafts?: DraftStore;
  /** Fetches what a map of trees is drawn on. Without it, a map gives only its list of places. */
  loadAtlas?: () => Promise<Atlas>;
  /** The organisation's prices in centavos, such as `{ tree: 4000, photo: 7000 }`. Those of the library's content by default. */
  prices?: TreePrices & Partial<Prices>;
}

export const UiContext = createContext<Adapters & { language: Language }>({ language: DEFAULT_LANGUAGE });

/** The shadow tree of the nearest scoped provider. */
export const ScopeContext = createContext<ShadowRoot | null>(null);

/** Finds one of our elements, which `document` cannot do inside a scoped provider. */
export function useFindById(): (id: string) => HTMLElement | null {
  const scope = useContext(ScopeContext);
  return useCallback((id) => (scope ?? document).getElementById(id), [scope]);
}

export const loadPage: Navigate = (href, options) =>
  window.location[options?.replace ? 'replace' : 'assign'](href);

export function useLanguage(): Language {
  return useContext(UiContext).language;
}

export function useNavigate(): Navigate {
  return useContext(UiContext).navigate ?? loadPage;
}

/** Turns a path of the organisation's site into a link to it. */
export function useOnSite(): (path: string) => string {
  const { siteUrl = '' } = useContext(UiContext);
  return (path) => siteUrl + path;
}

/** Gives a page's address in the current language. */
export function usePath(): (route: RouteKey, slug?: string) => string {
  const language = useLanguage();
  const onSite = useOnSite();
  return (route, slug) => onSite(pathOf(route, language, slug));
}
