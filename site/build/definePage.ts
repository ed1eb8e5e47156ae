import type { PageSeo } from '@arbolitos/domain/content/page.ts';
import type { Language } from '@arbolitos/domain/language.ts';
import type { RouteKey } from '@arbolitos/domain/routes.ts';
import type { Namespace } from '@arbolitos/ui/provider/i18nOptions.ts';

export interface PageEntry<Props = object> {
  /** The screen's content. `organization` is added to every page. */
  props: Omit<Props, 'organization'>;
  /** More props, which users wrote. They are never searched for files of content/ to publish. */
  fromDatabase?: Partial<Props>;
  slug?: string;
  /** In place of the route's entry in content/pages/seo.yml. */
  seo?: Partial<PageSeo>;
  /** The language of the words in `seo`, where it may not be the page's. */
  seoLanguage?: Language;
  /** An address from the database, which previews show in place of `seo.picture`. */
  uploadedPicture?: string;
  /** The language of a text that has no translation. Search engines are sent to that page. */
  onlyIn?: Language;
  /** Makes it an article for search engines and share cards. */
  article?: { author: string; publishedAt: string };
  /** Makes it a forest for search engines, and puts it in the feeds. */
  forest?: { openedAt: string; takesGifts: boolean };
  /** Questions and answers that the page shows, for search engines. */
  faq?: { question: string; answer: string }[];
  /** Personal or empty without a query: kept out of search engines and the sitemap. */
  unlisted?: boolean;
  /** Also answers, in the browser, for the addresses of this pattern that have no page. Implies `unlisted`. */
  fallbackFor?: string;
}

export interface PageDefinition<Props = object> {
  route: RouteKey;
  /** A file of site/templates, without its extension. */
  template: string;
  /** The interface words that the page needs besides `common`. */
  namespaces?: Namespace[];
  pages: (language: Language) => PageEntry<Props>[];
}

/** Each file of site/pages exports one of these as its default, and needs no other registration. */
export function definePage<Props>(definition: PageDefinition<Props>): PageDefinition<Props> {
  return definition;
}
