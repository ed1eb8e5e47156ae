import type { Language } from '@arbolitos/domain/language.ts';
import type { PageProps } from 'gatsby';
import type { IGatsbyImageData } from 'gatsby-plugin-image';

/** A page's `head`, worked out at build time. */
export interface HeadData {
  title: string;
  /** Only where it is not the page's. */
  titleLanguage?: Language;
  meta: ({ name: string; content: string; lang?: Language } | { property: string; content: string })[];
  links: { rel: string; href: string; hrefLang?: string; type?: string; title?: string; sizes?: string }[];
  /** Already serialised and safe inside a script element. */
  jsonLd?: string;
}

export interface PageContext<Props = object> {
  language: Language;
  /** The screen's content. */
  props: Props;
  head: HeadData;
  /** The processed files of the pictures in `props`, by `src`. */
  pictures: Record<string, IGatsbyImageData>;
}

export type TemplateProps<Props> = PageProps<object, PageContext<Props>>;
