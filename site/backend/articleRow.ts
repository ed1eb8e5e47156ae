import type { Article } from '@arbolitos/domain/content/article.ts';
import type { Row } from '@arbolitos/domain/database.ts';
import type { Language } from '@arbolitos/domain/language.ts';
import { summaryOf } from './articles.ts';
import { fetchRest } from './fetchRest.ts';

export type ArticleRow = Omit<Row<'blog_articles'>, 'id' | 'is_published' | 'revision' | 'was_published'>;

/** With its body still in Markdown. */
export type WrittenArticle = Omit<Article, 'body'> & { markdown: string; language: Language };

export function articleOf(row: ArticleRow): WrittenArticle {
  return {
    ...summaryOf(row),
    subtitle: row.subtitle ?? undefined,
    language: row.language as Language,
    markdown: row.content,
    author: row.author,
    authorTitle: row.author_title ?? undefined,
    hashtags: row.hashtags.map((tag) => tag.replace(/^#/, '')),
  };
}

/** In the other language when it has no translation. Null when no published article has the slug. */
export async function loadArticle(language: Language, slug: string): Promise<WrittenArticle | null> {
  const query = new URLSearchParams({
    slug: `eq.${slug}`,
    is_published: 'eq.true',
    order: `language.${language === 'en' ? 'asc' : 'desc'}`,
    limit: '1',
  });
  const [row] = await fetchRest<ArticleRow[]>(`blog_articles?${query}`);
  return row ? articleOf(row) : null;
}
