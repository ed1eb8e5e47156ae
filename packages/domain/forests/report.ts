import type { Language } from '../language.ts';

/** Days in Mexico City, such as `2026-08-30`. Both are inside the period, and one that is left out leaves that end open. */
export interface ReportPeriod {
  from?: string;
  to?: string;
}

export interface ReportChoice extends ReportPeriod {
  language: Language;
}

export interface PeriodProblem {
  field: keyof ReportPeriod;
  reason: 'notADay' | 'notBegun' | 'backwards';
}

function isDay(text: string): boolean {
  // `Date` takes 30 February for a day of March.
  return /^(19|2\d)\d\d-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.slice(0, 10) === text;
}

/** An end that has not come yet is no problem: the report then ends today. */
export function periodProblemOf({ from, to }: ReportPeriod, today: string): PeriodProblem | null {
  if (from && !isDay(from)) return { field: 'from', reason: 'notADay' };
  if (to && !isDay(to)) return { field: 'to', reason: 'notADay' };
  if (from && from > today) return { field: 'from', reason: 'notBegun' };
  return from && to && to < from ? { field: 'to', reason: 'backwards' } : null;
}

/** The address of a forest's impact report, which answers a plain GET with the PDF. */
export function forestReportUrl(supabaseUrl: string, slug: string, choice: ReportChoice): string {
  const { language, from, to } = choice;
  const query = new URLSearchParams({ forest: slug, language, ...(from && { from }), ...(to && { to }) });
  return `${supabaseUrl.replace(/\/+$/, '')}/functions/v1/forest-report?${query}`;
}
