import { ARTICLE_PICTURES_BUCKET } from '@arbolitos/domain/desk/uploads.ts';
import { reportHref } from '@arbolitos/domain/reportHref.ts';
import { DeskError } from '../port/errors.ts';
import type { DeskReport, PublishingDesk } from '../port/publishing.ts';
import type { Connection } from './Connection.ts';

type ReportRow = Omit<DeskReport, 'href'> & { filePath: string };

export function createPublishing(connection: Connection, builtInSlugs: readonly string[]): PublishingDesk {
  const reportOf = ({ filePath, ...report }: ReportRow): DeskReport => ({
    ...report,
    href: reportHref(connection.url, filePath, report.fileName),
  });

  return {
    articles: connection.list('desk_articles'),
    article: (id) => connection.one('desk_articles', id),
    async saveArticle(draft) {
      // A built-in article would stand in its place on the site.
      if (builtInSlugs.includes(draft.slug.trim())) throw new DeskError('slug_taken');
      return connection.call('desk_save_article', { draft });
    },
    deleteArticle: (id) => connection.call('desk_delete_article', { article_id: id }),
    async uploadPicture(jpeg) {
      const { path } = await connection.upload<{ path: string }>('picture', { jpeg });
      return connection.supabase.storage.from(ARTICLE_PICTURES_BUCKET).getPublicUrl(path).data.publicUrl;
    },
    async reports(query) {
      const { items, next } = await connection.list<ReportRow>('desk_reports')(query);
      return { items: items.map(reportOf), next };
    },
    addReport: ({ pdf, ...fields }) => connection.upload<ReportRow>('report', { pdf }, fields).then(reportOf),
    deleteReport: (id) => connection.callAndTidy('desk_delete_report', { report_id: id }),
  };
}
