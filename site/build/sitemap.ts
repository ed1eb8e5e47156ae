import { markup } from '@arbolitos/domain/markup.ts';
import { alternatesOf } from './head.ts';
import type { BuiltPage } from './listPages.ts';
import { absolute } from './siteUrl.ts';

const SITEMAP_PATH = '/sitemap.xml';

/** The sitemap and robots.txt, by address. */
export function sitemapFiles(pages: BuiltPage[]): Record<string, string> {
  const entries = pages
    .filter(({ unlisted, path, canonicalPath }) => !unlisted && path === canonicalPath)
    .map((page) => {
      const alternates = alternatesOf(page).map(
        ({ hrefLang, href }) => markup`<xhtml:link rel="alternate" hreflang="${hrefLang}" href="${href}"/>`,
      );
      return markup`<url><loc>${absolute(page.path)}</loc>${alternates}</url>\n`;
    });
  return {
    [SITEMAP_PATH]: String(markup`<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">
${entries}</urlset>
`),
    '/robots.txt': `User-agent: *\nDisallow: /admin\nDisallow: /storybook\n\nSitemap: ${absolute(SITEMAP_PATH)}\n`,
  };
}
