import { round, urlOf } from './sample.ts';

const SCORES = ['accessibility', 'best-practices', 'seo'];

/** Lighthouse's checks other than speed, which it only simulates. */
export async function scorePages(port: number): Promise<void> {
  const { default: lighthouse } = await import('lighthouse');
  const rows = {};
  for (const route of ['home', 'project', 'donate', 'article'] as const) {
    const options = { port, onlyCategories: SCORES, disableFullPageScreenshot: true };
    const { categories, audits } = (await lighthouse(urlOf(route), options)).lhr;
    const failed = SCORES.flatMap((score) => categories[score].auditRefs).filter(
      ({ id, weight }) => weight > 0 && audits[id].score === 0,
    );
    rows[route] = {
      ...Object.fromEntries(SCORES.map((score) => [score, round(categories[score].score * 100)])),
      fails: failed.map(({ id }) => id).join(', '),
    };
  }
  console.table(rows);
}
