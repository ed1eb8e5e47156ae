import { generateWithBrand } from '@arbolitos/content-loader/generate.ts';
import { formatProblem } from '@arbolitos/content-loader/problems.ts';
import { findUnquotedPeriods } from '@arbolitos/content-loader/quotedPeriods.ts';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../environment.ts';
import { readContent } from './content.ts';
import { answerOf, look, type Check, type Finding } from './deployment.ts';

export const checkSite: Check = async ({ siteUrl, apiUrl }) => {
  const response = await look(siteUrl);
  if (!response?.ok) {
    const mend = 'Publish public/ there. SITE_URL must be the final address, and not one that redirects.';
    return [{ problem: `The site ${answerOf(response)}.`, mend }];
  }
  const policy = response.headers.get('content-security-policy');
  if (!policy) {
    const mend = 'Have the host apply public/_headers: see "A static host" in docs/deploy.md.';
    return [{ problem: 'The site is served without its security headers.', mend }];
  }
  if (policy.split(/[\s;]+/).includes(new URL(apiUrl).origin)) return [];
  return [
    { problem: 'The site was built for another backend.', mend: 'Run npm run build, and publish again.' },
  ];
};

/** The files in this copy of the project, which are those of its next build. */
export async function checkContent(contentDir = join(ROOT, 'content')): Promise<Finding[]> {
  const outputDir = mkdtempSync(join(tmpdir(), 'arbolitos-doctor-'));
  try {
    const { errors, samples } = await generateWithBrand({ contentDir, outputDir });
    const findings: Finding[] = errors.map((problem) => ({ problem, mend: 'See docs/content.md.' }));
    if (samples.length > 0) {
      const mend = 'npm run check:content lists them, and docs/content.md shows how to replace them.';
      findings.push({
        problem: `Parts of the content that are still samples: ${samples.length}.`,
        mend,
        onlyForLaunch: true,
      });
    }
    const unquoted = errors.length === 0 ? readContent(contentDir, findUnquotedPeriods) : [];
    for (const problem of unquoted ?? []) {
      const mend = 'Add the paragraph that docs/retention.md gives, and change privacyNoticeVersion.';
      findings.push({ problem: formatProblem(problem), mend, onlyForLaunch: true });
    }
    return findings;
  } finally {
    rmSync(outputDir, { recursive: true });
  }
}
