import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Pictures } from './Pictures.ts';
import { differs, loadRun, picturesIn, type Result } from './review.ts';
import { matches } from './shots.ts';

export const MAX_BASELINE_BYTES = 40_000_000;

export function bytesIn(folder: string): number {
  if (!existsSync(folder)) return 0;
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((file) => statSync(join(folder, file)))
    .reduce((sum, entry) => sum + (entry.isFile() ? entry.size : 0), 0);
}

const foldersIn = (root: string): string[] =>
  existsSync(root) ? readdirSync(root).filter((name) => statSync(join(root, name)).isDirectory()) : [];

const systemOf = (platform: string): string => platform.replace(/\d+$/, '');

/** Makes the last run's pictures the baselines, so what is approved is just what was reviewed. */
export async function approve(outputDir: string, baselinesRoot: string, names: string[]): Promise<Result[]> {
  if (!existsSync(join(outputDir, 'run.json'))) throw new Error('Run "npm run test:visual" first.');
  const { platform, against, drawn, filters, results } = loadRun(outputDir);
  if (against)
    throw new Error(`The last run compared with ${against}. Run "npm run test:visual" to approve.`);

  const isFirstSet = !!drawn || results.some(({ verdict }) => verdict === 'recorded');
  const others = isFirstSet ? foldersIn(baselinesRoot).filter((other) => other !== platform) : [];
  // A second set would pass the weight limit, and go stale whenever the first is approved.
  const foreign = others.find((other) => systemOf(other) !== systemOf(platform));
  if (foreign)
    throw new Error(
      `The baselines are drawn on ${foreign}, and this is ${platform}. Push your change, run "Renew the Linux baselines" on its branch from GitHub's Actions tab, and pull. docs/qa.md has the other ways.`,
    );
  if (isFirstSet && names.length + filters.length > 0)
    throw new Error(`${platform} has no baselines yet. Run and approve all stories, with no filter.`);

  const waiting = isFirstSet
    ? results.filter(({ verdict }) => verdict !== 'removed')
    : results.filter(differs);
  const unknown = names.filter((name) => !waiting.some((result) => matches(result.name, [name])));
  if (unknown.length > 0) throw new Error(`No difference in the last run matches: ${unknown.join(', ')}`);

  const baselines = new Pictures(join(baselinesRoot, platform));
  const { after } = picturesIn(outputDir);
  const chosen = waiting.filter(({ name }) => matches(name, names));
  // A run does not save a picture that is the same as the drawn one.
  const unchanged = drawn ? new Pictures(drawn.folder) : after;
  const fileOf = ({ name, verdict }: Result) => (verdict === 'same' ? unchanged : after).fileOf(name);
  const queue = chosen.map((result) => ({ ...result, picture: fileOf(result) }));
  const missing = queue.find(({ verdict, picture }) => !picture && verdict !== 'removed');
  if (missing) throw new Error(`The last run left no picture of ${missing.name}, so nothing was approved.`);

  async function work(): Promise<void> {
    for (let next = queue.pop(); next; next = queue.pop()) {
      const { name, picture } = next;
      if (picture) await baselines.saveCompressed(name, picture);
      else baselines.remove(name);
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, work));

  // A new Chromium's baselines replace those of the old one.
  for (const other of others) rmSync(join(baselinesRoot, other), { recursive: true });
  return chosen;
}
