import { forestReportUrl, type ReportChoice } from '@arbolitos/domain/forests/report.ts';
import { SUPABASE_URL } from './connection.ts';

export function reportUrl(slug: string, choice: ReportChoice): string {
  return forestReportUrl(SUPABASE_URL, slug, choice);
}
