import type { ArticleSummary } from '@arbolitos/domain/content/article.ts';
import type { Row } from '@arbolitos/domain/database.ts';
import type { Language } from '@arbolitos/domain/language.ts';
import { fetchRest } from './fetchRest.ts';

type SummaryRow = Pick<Row<'blog_articles'>, 'slug' | 'title' | 'excerpt' | 'image_url' | 'published_at'>;

export function summaryOf({ slug, title, excerpt, image_url, published_at }: SummaryRow): ArticleSummary {
  return {
    slug,
    title,
    excerpt,
    publishedAt: published_at,
    picture: image_url ? { src: image_url, alt: '' } : undefined,
  };
}

/** Newest first. */
export async function loadArticles(
  language: Language,
  offset: number,
  count: number,
): Promise<ArticleSummary[]> {
  const query = new URLSearchParams({
    select: 'id,slug,title,excerpt,image_url,published_at',
    is_published: 'eq.true',
    language: `eq.${language}`,
    // Rows with one date must keep one order from page to page.
    order: 'published_at.desc,slug.asc',
    offset: String(offset),
    limit: String(count),
  });
  return (await fetchRest<SummaryRow[]>(`blog_articles?${query}`)).map(summaryOf);
}
