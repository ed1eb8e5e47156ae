import { articles } from '@arbolitos/content-loader/generated/articles.ts';
import { prices } from '@arbolitos/content-loader/generated/prices.ts';
import type { Language } from '@arbolitos/domain/language.ts';
import { pathOf, ROUTES } from '@arbolitos/domain/routes.ts';
import type { RichText } from '@arbolitos/domain/content/richText.ts';
import type { ScreenProps } from '@arbolitos/ui/sections/layout/PageLayout/PageLayout.tsx';
import { parseArticle } from '../app/parseArticle.ts';
import { articleOf, type ArticleRow, type WrittenArticle } from '../backend/articleRow.ts';
import { definePage, type PageEntry } from '../build/definePage.ts';
import { published } from '../build/published.ts';
import { shareText } from '../build/shareText.ts';
import { absolute } from '../build/siteUrl.ts';
import { shellSlugOf } from '../fallbacks.ts';

export interface PublishedArticleContent extends ScreenProps {
  /** The article as the build read it. The shell has none. */
  built?: { written: WrittenArticle; body: RichText; url: string };
}

/** `rows` are one article's translations. */
function pageOf(rows: [ArticleRow, ...ArticleRow[]], language: Language): PageEntry<PublishedArticleContent> {
  const written = articleOf(rows.find((row) => row.language === language) ?? rows[0]);
  const { slug, title, subtitle, excerpt, picture, author, publishedAt, markdown } = written;
  const description = shareText(excerpt || subtitle || '');
  const body = parseArticle(markdown, prices);
  return {
    slug,
    seo: { title, ...(description && { description }) },
    seoLanguage: written.language,
    uploadedPicture: picture?.src,
    onlyIn: rows.length === 1 ? written.language : undefined,
    article: { author, publishedAt },
    props: {},
    fromDatabase: { built: { written, body, url: absolute(pathOf('article', language, slug)) } },
  };
}

function builtPages(language: Language): PageEntry<PublishedArticleContent>[] {
  const bySlug = new Map<string, [ArticleRow, ...ArticleRow[]]>();
  for (const row of published().articles) bySlug.set(row.slug, [row, ...(bySlug.get(row.slug) ?? [])]);
  for (const { slug } of articles[language]) bySlug.delete(slug);
  return [...bySlug.values()].map((rows) => pageOf(rows, language));
}

export default definePage<PublishedArticleContent>({
  route: 'article',
  template: 'PublishedArticle',
  namespaces: ['article'],
  pages: (language) => [
    { slug: shellSlugOf('article'), fallbackFor: ROUTES.article[language], props: {} },
    ...builtPages(language),
  ],
});
