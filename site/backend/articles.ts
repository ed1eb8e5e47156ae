import { TEASER_SIZE } from '@arbolitos/domain/articleList.ts';
import type { Article, ArticleSummary } from '@arbolitos/domain/content/article.ts';
import type { Row } from '@arbolitos/domain/database.ts';
import type { Language } from '@arbolitos/domain/language.ts';
import { publicTables } from './publicTables.ts';

type SummaryRow = Pick<Row<'blog_articles'>, 'slug' | 'title' | 'excerpt' | 'image_url' | 'published_at'>;

function published<Columns extends string>(language: Language, columns: Columns) {
  return publicTables()
    .from('blog_articles')
    .select(columns)
    .eq('is_published', true)
    .eq('language', language);
}

function summaryOf({ slug, title, excerpt, image_url, published_at }: SummaryRow): ArticleSummary {
  return {
    slug,
    title,
    excerpt,
    publishedAt: published_at,
    picture: image_url ? { src: image_url, alt: '' } : undefined,
  };
}

export async function loadNewestArticles(language: Language): Promise<ArticleSummary[]> {
  const { data } = await published(language, 'id,slug,title,excerpt,image_url,published_at')
    .order('published_at', { ascending: false })
    .limit(TEASER_SIZE)
    .throwOnError();
  return data.map(summaryOf);
}

export async function loadArticles(
  language: Language,
  offset: number,
  count: number,
): Promise<ArticleSummary[]> {
  const { data } = await published(language, '*')
    .order('published_at', { ascending: false })
    // Rows with one date must keep one order from page to page.
    .order('slug')
    .range(offset, offset + count - 1)
    .throwOnError();
  return data.map(summaryOf);
}

/** With its body still in Markdown. Null when no published article has the slug. */
export async function loadArticle(
  language: Language,
  slug: string,
): Promise<(Omit<Article, 'body'> & { markdown: string }) | null> {
  const { data } = await published(language, '*').eq('slug', slug).maybeSingle().throwOnError();
  return (
    data && {
      ...summaryOf(data),
      subtitle: data.subtitle ?? undefined,
      markdown: data.content,
      author: data.author,
      authorTitle: data.author_title ?? undefined,
      hashtags: data.hashtags.map((tag) => tag.replace(/^#/, '')),
    }
  );
}
