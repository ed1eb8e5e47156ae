import { organization } from '@arbolitos/content-loader/generated/organization.ts';
import { LANGUAGES, type Language, type Localized } from '@arbolitos/domain/language.ts';
import { markup } from '@arbolitos/domain/markup.ts';
import { pathOf } from '@arbolitos/domain/routes.ts';
import type { BuiltPage } from './listPages.ts';
import { absolute } from './siteUrl.ts';

export const FEED_PATHS: Localized<string> = { es: '/feed.xml', en: '/en/feed.xml' };

/** Takes a bare day or an instant. Noon UTC falls on the same day all over the Americas. */
function timeOf(date: string): string {
  return date.includes('T') ? new Date(date).toISOString().replace(/\.\d+/, '') : `${date}T12:00:00Z`;
}

function feedOf(pages: BuiltPage[], language: Language): string {
  const { name, tagline } = organization[language];
  const entries = pages
    .filter((page) => page.language === language && page.path === page.canonicalPath)
    .flatMap(({ article, forest, seo, path }) => {
      const date = article?.publishedAt ?? forest?.openedAt;
      return date
        ? [{ ...seo, author: article?.author ?? name, url: absolute(path), time: timeOf(date) }]
        : [];
    })
    .sort((first, second) => second.time.localeCompare(first.time));

  return String(markup`<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="${language}">
<id>${absolute(FEED_PATHS[language])}</id>
<title>${name}</title>
<subtitle>${tagline}</subtitle>
<updated>${entries[0]?.time ?? new Date().toISOString()}</updated>
<link rel="self" href="${absolute(FEED_PATHS[language])}"/>
<link href="${absolute(pathOf('blog', language))}"/>
${entries.map(
  ({ url, title, description, author, time }) =>
    markup`<entry><id>${url}</id><link href="${url}"/><title>${title}</title><summary>${description}</summary><author><name>${author}</name></author><updated>${time}</updated></entry>\n`,
)}</feed>
`);
}

/** An Atom feed of the articles and forests for each language, by address. */
export function feedFiles(pages: BuiltPage[]): Record<string, string> {
  return Object.fromEntries(LANGUAGES.map((language) => [FEED_PATHS[language], feedOf(pages, language)]));
}
