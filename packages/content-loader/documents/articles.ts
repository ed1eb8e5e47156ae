import type { Article } from '@arbolitos/domain/content/article.ts';
import { defineCollection } from '../defineDocument.ts';

export default defineCollection<Article, Article>({
  type: { name: 'Article', from: 'article.ts', as: 'Article[]' },
  parent: 'articles',
  file: 'article.yml',
  schema: (f) =>
    f
      .object({
        title: f.text,
        subtitle: f.text.optional(),
        excerpt: f.text,
        publishedAt: f.day,
        author: f.shared(f.plain),
        authorTitle: f.text.optional(),
        picture: f.sharePicture.optional(),
        body: f.markdownFile.prefault({ es: 'es.md', en: 'en.md' }),
        hashtags: f.translated(f.list(f.plain.transform((tag) => tag.replace(/^#/, '')))).default([]),
        finalNote: f.text.optional(),
      })
      .transform((article) => ({ slug: f.folderName, ...article })),
  arrange: (articles) => articles.sort((a, b) => b.publishedAt.localeCompare(a.publishedAt)),
});
