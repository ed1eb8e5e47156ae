import type { Language, Localized } from '../language.ts';

/** Not in the route table: the widget is a plain page, with no menu, router or place in the sitemap. */
export const WIDGET_PATHS: Localized<string> = { es: '/widget', en: '/en/widget' };

/** In pixels. Partners have pasted the height into their pages, so the widget must always fit it. */
export const WIDGET_SIZE = { minWidth: 280, maxWidth: 360, height: 360 };

export interface WidgetChoice {
  /** The site's origin. */
  siteUrl: string;
  slug: string;
  language: Language;
  /** Names the frame for screen readers: the forest's title. */
  title: string;
}

/** All but plain ASCII is escaped too, since a partner's page may have any encoding. */
function attribute(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/[&<>"']|[^ -~]/gu, (letter) => `&#${letter.codePointAt(0)};`);
}

/** The one line of HTML that shows a forest's progress on another site. */
export function widgetLine({ siteUrl, slug, language, title }: WidgetChoice): string {
  const src = `${siteUrl.replace(/\/+$/, '')}${WIDGET_PATHS[language]}?forest=${encodeURIComponent(slug)}`;
  const { maxWidth, height } = WIDGET_SIZE;
  return (
    `<iframe src="${attribute(src)}" title="${attribute(title)}" width="${maxWidth}" height="${height}" ` +
    'loading="lazy" referrerpolicy="origin" style="border:0;max-width:100%"></iframe>'
  );
}
