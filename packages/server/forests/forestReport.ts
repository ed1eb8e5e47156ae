import { care } from '@arbolitos/content-loader/generated/care.ts';
import { forestReportWords } from '@arbolitos/content-loader/generated/words/forestReport.ts';
import { dayInMexico } from '@arbolitos/domain/dates.ts';
import { periodProblemOf } from '@arbolitos/domain/forests/report.ts';
import { DEFAULT_LANGUAGE } from '@arbolitos/domain/language.ts';
import { REPORTS_PER_HOUR } from '@arbolitos/domain/limits.ts';
import { pathOf } from '@arbolitos/domain/routes.ts';
import { nullable } from 'zod/mini';
import { pdfDownload, plainText } from '../core/browserAnswers.ts';
import { askSql } from '../core/callSql.ts';
import type { Handler } from '../core/dependencies.ts';
import { languageField } from '../core/fields.ts';
import { HttpError } from '../core/http.ts';
import { refusingLimit } from '../core/rateLimit.ts';
import { fill } from '../documents/fill.ts';
import { renderReport } from '../documents/report.ts';
import { forestReportRow } from '../documents/report/shapes.ts';
import { lastDayOf } from '../documents/report/wording.ts';
import { fetchReportPictures } from './reportPictures.ts';

const LIMIT = { bucket: 'forest-reports', perHour: REPORTS_PER_HOUR };

/** `forest-report`: a forest's impact report, for anyone who may read its page. A person reads every answer. */
export const forestReport: Handler = async (request, dependencies) => {
  if (request.method !== 'GET') throw new HttpError(405, 'method_not_allowed');
  const { siteUrl, supabaseUrl } = dependencies.config;
  const query = new URL(request.url).searchParams;
  const [slug = '', from, to] = ['forest', 'from', 'to'].map((name) => query.get(name)?.trim() || undefined);
  const language = languageField.catch(DEFAULT_LANGUAGE).parse(query.get('language'));
  const { problems, file } = forestReportWords[language];

  const notFound = (): Response =>
    plainText(fill(problems.notFound, { url: siteUrl + pathOf('forests', language) }), 404);
  if (!/^[a-z0-9-]+$/.test(slug)) return notFound();
  const url = siteUrl + pathOf('forest', language, slug);
  if (periodProblemOf({ from, to }, dayInMexico(new Date())))
    return plainText(fill(problems.period, { url }), 400);

  try {
    const reached = await refusingLimit(request, dependencies, LIMIT);
    if (reached) return plainText(fill(problems.limit, { url, limit: reached.limit }), 429);
    const row = await askSql(
      dependencies,
      'forest_report',
      { slug, first_day: from, last_day: to },
      nullable(forestReportRow),
    );
    if (!row) return notFound();

    const data = { ...row, language, from, to, forestUrl: url, carbon: care[language].carbon };
    const pdf = await renderReport(data, await fetchReportPictures(row, supabaseUrl));
    const response = pdfDownload(pdf, [file, slug, from, lastDayOf(data)].filter(Boolean).join('_'));
    // A personal forest is not to be found by searching until staff list it.
    response.headers.set('X-Robots-Tag', 'noindex');
    return response;
  } catch (error) {
    console.error(error);
    return plainText(fill(problems.failed, { url }), 500);
  }
};
