import type { Report } from '@arbolitos/domain/content/report.ts';
import { DEFAULT_LANGUAGE, type Language } from '@arbolitos/domain/language.ts';
import { reportHref } from '@arbolitos/domain/reportHref.ts';
import { SUPABASE_URL } from './client.ts';
import { publicTables } from './publicTables.ts';

/** Newest first. Rejects when they cannot be loaded. */
export async function loadReports(language: Language = DEFAULT_LANGUAGE): Promise<Report[]> {
  const { data } = await publicTables()
    .from('reports')
    .select()
    .order('published_at', { ascending: false })
    .throwOnError();
  return data.map((row) => ({
    id: row.id,
    title: (language === 'en' && row.title_en) || row.title,
    href: reportHref(SUPABASE_URL, row.file_path, row.file_name),
    fileName: row.file_name,
    publishedAt: row.published_at,
  }));
}
