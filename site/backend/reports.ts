import type { Report } from '@arbolitos/domain/content/report.ts';
import type { Row } from '@arbolitos/domain/database.ts';
import { Failure } from '@arbolitos/domain/failure.ts';
import { DEFAULT_LANGUAGE, type Language } from '@arbolitos/domain/language.ts';
import { reportHref } from '@arbolitos/domain/reportHref.ts';
import { deadline, SUPABASE_URL } from './connection.ts';
import { fetchRest } from './fetchRest.ts';

/** Newest first. Rejects when they cannot be loaded. */
export async function loadReports(language: Language = DEFAULT_LANGUAGE): Promise<Report[]> {
  const rows = await fetchRest<Row<'reports'>[]>('reports?order=published_at.desc');
  return rows.map((row) => ({
    id: row.id,
    title: (language === 'en' && row.title_en) || row.title,
    href: reportHref(SUPABASE_URL, row.file_path, row.file_name),
    fileName: row.file_name,
    publishedAt: row.published_at,
  }));
}

/** Storage answers 400 for a file that it lacks. */
const MISSING = [400, 404];

/** A file on another site is taken on trust, since a page may not ask it. */
export async function hasFile({ href }: Report): Promise<boolean> {
  const url = new URL(href, window.location.href);
  if (url.origin !== window.location.origin && !url.href.startsWith(`${SUPABASE_URL}/`)) return true;
  const response = await fetch(url, { method: 'HEAD', cache: 'no-store', signal: deadline() }).catch(
    () => null,
  );
  if (!response || response.status >= 500) throw new Failure('unreachable');
  return !MISSING.includes(response.status);
}
