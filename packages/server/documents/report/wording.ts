import { projects } from '@arbolitos/content-loader/generated/projects.ts';
import { forestReportWords } from '@arbolitos/content-loader/generated/words/forestReport.ts';
import { formatLongDate } from '@arbolitos/domain/dates.ts';
import { forestTitleOf } from '@arbolitos/domain/forests/title.ts';
import type { Language } from '@arbolitos/domain/language.ts';
import { counted } from '../counted.ts';
import { fill } from '../fill.ts';
import { printable } from '../pdf/typeset.ts';
import type { ReportData } from './shapes.ts';

export const wordsOf = ({ language }: ReportData): (typeof forestReportWords)[Language] =>
  forestReportWords[language];

/** Its slug stands in for a title with no printable letter. */
export function titleOf({ forest, language }: ReportData): string {
  const title = printable(forestTitleOf(forest, language));
  return /[\p{L}\p{N}]/u.test(title) ? title : forest.slug;
}

/** A period never ends after the day of its report. */
export const lastDayOf = ({ to, today }: ReportData): string => (to && to < today ? to : today);

export function periodOf(data: ReportData): string {
  const { from, language } = data;
  const { period } = wordsOf(data);
  const to = formatLongDate(lastDayOf(data), language);
  if (!from) return fill(period.until, { to });
  const first = formatLongDate(from, language);
  const isOneYear = from.slice(0, 4) === lastDayOf(data).slice(0, 4);
  return fill(period.between, { from: isOneYear ? first.replace(/(,| de) \d+$/, '') : first, to });
}

/** A project that the content no longer has is named by its slug. */
export function projectOf(slug: string | null, data: ReportData): { name: string; state?: string } {
  const project = projects[data.language].find((known) => known.slug === slug);
  return project ?? { name: slug ?? wordsOf(data).places.noProject };
}

export const countedOrNone = (words: { none: string; one: string; other: string }, count: number): string =>
  count === 0 ? words.none : counted(words, count);

/** Joins those that apply. */
export const sentences = (...all: (string | false)[]): string => all.filter(Boolean).join(' ');
