import type { Language } from '@arbolitos/domain/language.ts';
import type { List } from './list.ts';

export interface ArticleDraft {
  /** A UUID that the editor makes for a new article. */
  id: string;
  /** 0 for a new article; otherwise as it was loaded. */
  revision: number;
  /** `slugOf(title)` suggests one. */
  slug: string;
  language: Language;
  title: string;
  subtitle: string;
  excerpt: string;
  /** Markdown. */
  content: string;
  author: string;
  authorTitle: string;
  imageUrl: string | null;
  /** Without the "#". */
  hashtags: string[];
  isPublished: boolean;
}

export interface DeskArticle extends ArticleDraft {
  /** When it was first published; for a draft that never was, when it was begun. */
  publishedAt: string;
}

export interface ReportUpload {
  key: string;
  title: string;
  /** May be blank. */
  titleEn: string;
  publishedOn: string;
  fileName: string;
  pdf: Blob;
}

export interface DeskReport {
  id: string;
  title: string;
  titleEn: string | null;
  fileName: string;
  href: string;
  publishedAt: string;
}

export interface PublishingDesk {
  articles: List<DeskArticle, { isPublished?: boolean; language?: Language }>;
  article(id: string): Promise<DeskArticle>;
  /** Refusals: `slug_taken`, also by a built-in article, and `changed_meanwhile`. */
  saveArticle(draft: ArticleDraft): Promise<DeskArticle>;
  deleteArticle(id: string): Promise<void>;
  /** A JPEG, resized and upright. Gives its public address. */
  uploadPicture(jpeg: Blob): Promise<string>;
  reports: List<DeskReport>;
  /** Refusals: `wrong_file_kind`, `too_large`. */
  addReport(report: ReportUpload): Promise<DeskReport>;
  deleteReport(id: string): Promise<void>;
}
