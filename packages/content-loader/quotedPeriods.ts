/** Checks that the texts quote the retention periods by placeholder, so that they cannot drift from the job's. */
import { LANGUAGES } from '@arbolitos/domain/language.ts';
import { RETAINED } from '@arbolitos/domain/retention.ts';
import path from 'node:path';
import { z } from 'zod';
import type { ContentFolder } from './ContentFolder.ts';
import type { Problem } from './problems.ts';
import { patternOf, placeholderOf } from './retention.ts';
import { inspectLines } from './spelledPrices.ts';

const NOTICE_FILE = 'pages/legal/privacy.yml';
const notice = z.object({ text: z.object({ es: z.string(), en: z.string() }) });

/** Placeholders that look like a period's, and that the site cannot fill in. */
export function findPeriodSlips(folder: ContentFolder): Problem[] {
  const known = RETAINED.map(placeholderOf).join(', ');
  return inspectLines(folder, (text) =>
    (folder.withPeriods(text, 'en').match(/\{\{\s*ret+en[^{}]*\}\}/gi) ?? []).map(
      (typed) => `The site cannot fill in ${typed}. Write one of: ${known}.`,
    ),
  );
}

/** For content that loads. They stop nothing, since a notice may be older than the periods. */
export function findUnquotedPeriods(folder: ContentFolder): Problem[] {
  const { text } = notice.parse(folder.yaml(NOTICE_FILE).data);
  return LANGUAGES.flatMap((language) => {
    const file = path.posix.join(
      path.posix.dirname(NOTICE_FILE),
      text[language].trim().replaceAll('\\', '/'),
    );
    const missing = RETAINED.filter((name) => !patternOf(name).test(folder.text(file))).map(placeholderOf);
    if (missing.length === 0) return [];
    const message = `The privacy notice does not say how long data is kept. Quote ${missing.join(', ')} in it.`;
    return { file, line: 1, path: [], message };
  });
}
