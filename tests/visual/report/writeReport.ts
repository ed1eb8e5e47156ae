import { escapeHtml } from '@arbolitos/server/documents/escapeHtml.ts';
import { build } from 'esbuild';
import { randomUUID } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import sharp from 'sharp';
import { differs, hasFailed, picturesIn, type Result, type Run, type Verdict } from '../review.ts';
import type { Item, Kind, Report, Side } from './Report.ts';

const MEANINGS: Record<Verdict, string> = {
  same: 'looks the same',
  changed: 'changed',
  new: 'a story with no baseline',
  removed: 'a baseline with no story',
  recorded: 'recorded, not compared',
  undrawn: 'could not be drawn',
};
const KINDS: Partial<Record<Verdict, Kind>> = {
  changed: 'Changed',
  new: 'New',
  removed: 'Removed',
  recorded: 'Not compared',
};

export const describe = ({ verdict, pixels }: Result): string =>
  pixels ? `${pixels.toLocaleString('en')} ${pixels === 1 ? 'pixel' : 'pixels'} changed` : MEANINGS[verdict];

async function itemOf(result: Result, folders: ReturnType<typeof picturesIn>, run: Run): Promise<Item> {
  const { name, verdict, problems, regions = [] } = result;
  const pictures: Item['pictures'] = {};
  for (const side of Object.keys(folders) as Side[]) {
    const file = folders[side].fileOf(name);
    if (!file) continue;
    const { width, height } = await sharp(file).metadata();
    pictures[side] = { src: `${side}/${encodeURIComponent(basename(file))}`, width, height };
  }
  const isFault = problems.length > 0 || verdict === 'undrawn';
  const kinds = [KINDS[verdict], isFault ? ('Fault' as const) : undefined].filter((kind) => !!kind);
  const canBeApproved = differs(result) && !run.against;
  return { name, kinds, summary: describe(result), problems, pictures, regions, canBeApproved };
}

async function pageScript(): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [join(__dirname, 'page.tsx')],
    bundle: true,
    minify: true,
    write: false,
    jsx: 'automatic',
    define: { 'process.env.NODE_ENV': '"production"' },
  });
  return outputFiles[0]!.text;
}

/** Writes index.html beside the pictures, and gives its path. It needs no server. */
export async function writeReport(outputDir: string, run: Run, notes: string[] = []): Promise<string> {
  const { platform, against, results } = run;
  const folders = picturesIn(outputDir);
  const shown = [
    ...results.filter(hasFailed),
    ...results.filter((result) => result.verdict === 'recorded' && !hasFailed(result)),
  ];
  const origin = against
    ? `Compared with ${against} on ${platform}. Such a run cannot be approved.`
    : `Drawn on ${platform}.`;
  const report: Report = {
    id: randomUUID(),
    title: `${shown.length} of ${results.length} pictures need a look`,
    notes: run.drawn ? notes : [origin, ...notes],
    items: await Promise.all(shown.map((result) => itemOf(result, folders, run))),
  };

  const file = join(outputDir, 'index.html');
  writeFileSync(
    file,
    `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>${escapeHtml(report.title)}</title><style>${readFileSync(join(__dirname, 'page.css'), 'utf8')}</style>
<div id="page"></div>
<script id="report" type="application/json">${JSON.stringify(report).replaceAll('<', '\\u003c')}</script>
<script>${await pageScript()}</script></html>`,
  );
  return file;
}
