// Apart from articles.ts, whose postgrest-js the home page does without.
import { TEASER_SIZE } from '@arbolitos/domain/articleList.ts';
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

export async function loadNewestArticles(language: Language): Promise<ArticleSummary[]> {
  const query = new URLSearchParams({
    select: 'id,slug,title,excerpt,image_url,published_at',
    is_published: 'eq.true',
    language: `eq.${language}`,
    order: 'published_at.desc',
    limit: String(TEASER_SIZE),
  });
  return (await fetchRest<SummaryRow[]>(`blog_articles?${query}`)).map(summaryOf);
}
