import { escapeHtml } from '@arbolitos/server/documents/escapeHtml.ts';
import { writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { differs, hasFailed, picturesIn, type Result, type Run, type Verdict } from './review.ts';

const MEANINGS: Record<Verdict, string> = {
  same: 'looks the same',
  changed: 'changed',
  new: 'a story with no baseline',
  removed: 'a baseline with no story',
  recorded: 'recorded, not compared',
  undrawn: 'could not be drawn',
};

export const describe = ({ verdict, pixels }: Result): string =>
  pixels ? `${pixels.toLocaleString('en')} pixels changed` : MEANINGS[verdict];

const STYLE = `
  body { margin: 0 auto; padding: 1rem 2rem; font: 16px/1.5 system-ui, sans-serif; color: #1c2b22; }
  details { border-top: 1px solid #c5ccc7; padding: .5rem 0; }
  summary { position: sticky; top: 0; background: #fff; cursor: pointer; }
  code { padding: .1em .4em; background: #eef1ee; user-select: all; }
  li { color: #a11226; white-space: pre-wrap; overflow-wrap: anywhere; }
  .pictures { display: grid; grid-template-columns: repeat(3, minmax(0, max-content)); gap: 1rem; }
  figure { margin: 0; }
  figcaption { text-transform: capitalize; }
  img { max-width: 100%; outline: 1px solid #c5ccc7; }`;

/** Writes index.html beside the pictures, failures first, and gives its path. */
export function writeReport(outputDir: string, { platform, against, drawn, results }: Run): string {
  const pictures = Object.entries(picturesIn(outputDir));

  function entry(result: Result): string {
    const name = escapeHtml(result.name);
    const figures = pictures.map(([kind, folder]) => {
      const file = folder.fileOf(result.name);
      if (!file) return '';
      const src = `${kind}/${encodeURIComponent(basename(file))}`;
      return `<figure><figcaption>${kind}</figcaption><a href="${src}"><img loading="lazy" src="${src}" alt="${name}, ${kind}"></a></figure>`;
    });
    return `<details ${hasFailed(result) ? 'open' : ''}><summary><b>${name}</b>: ${describe(result)}</summary>
      <ul>${result.problems.map((problem) => `<li>${escapeHtml(problem)}</li>`).join('')}</ul>
      ${differs(result) && !commit ? `<p>If this is intended: <code>npm run visual:approve -- ${name}</code></p>` : ''}
      <div class="pictures">${figures.join('')}</div></details>`;
  }

  const failed = results.filter(hasFailed);
  const recorded = results.filter((result) => result.verdict === 'recorded' && !hasFailed(result));
  const title = `${failed.length + recorded.length} of ${results.length} pictures need a look`;
  const commit = against ?? drawn?.commit.slice(0, 7);
  const reference = commit ? `Compared with <b>${escapeHtml(commit)}</b>, drawn` : 'Drawn';
  const file = join(outputDir, 'index.html');
  writeFileSync(
    file,
    `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
    <title>${title}</title><style>${STYLE}</style><main><h1>${title}</h1>
    <p>${reference} on ${escapeHtml(platform)}. Click a picture to see it at full size.</p>
    ${recorded.length > 0 ? '<p>This platform has no baselines, so pictures were recorded and <b>not compared</b>.</p>' : ''}
    ${failed.some(differs) && !commit ? '<p>To accept every difference: <code>npm run visual:approve</code></p>' : ''}
    ${failed.some(differs) && drawn ? '<p>To accept the differences, push your change and run <b>Renew the Linux baselines</b> on its branch.</p>' : ''}
    ${[...failed, ...recorded].map(entry).join('\n')}</main></html>`,
  );
  return file;
}
