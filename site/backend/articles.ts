import type { ArticleSummary } from '@arbolitos/domain/content/article.ts';
import type { Language } from '@arbolitos/domain/language.ts';
import { summaryOf } from './newestArticles.ts';
import { publicTables } from './publicTables.ts';

export async function loadArticles(
  language: Language,
  offset: number,
  count: number,
): Promise<ArticleSummary[]> {
  const { data } = await publicTables()
    .from('blog_articles')
    .select()
    .eq('is_published', true)
    .eq('language', language)
    .order('published_at', { ascending: false })
    // Rows with one date must keep one order from page to page.
    .order('slug')
    .range(offset, offset + count - 1)
    .throwOnError();
  return data.map(summaryOf);
}
