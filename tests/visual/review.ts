import type { Browser } from '@playwright/test';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { captureAll } from './captureAll.ts';
import { compare, type Region } from './compare.ts';
import { Pictures } from './Pictures.ts';
import { listShots, matches } from './shots.ts';
import type { Sources } from './sources.ts';

/** `new` has no baseline, `removed` no story; `recorded` had nothing to be compared with; `undrawn` has no picture. */
export type Verdict = 'same' | 'changed' | 'new' | 'removed' | 'recorded' | 'undrawn';

export interface Result {
  name: string;
  verdict: Verdict;
  /** From the play function, the console and axe. Approving a picture does not excuse them. */
  problems: string[];
  pixels?: number;
  regions?: Region[];
}

export type Baselines = Pick<Pictures, 'names' | 'fileOf'>;

export interface ReviewOptions {
  storybookDir: string;
  /** With none, pictures are recorded and not compared. */
  baselines?: Baselines;
  /** Emptied first. Gets before/, after/ and difference/ for every shot that is not the same. */
  outputDir: string;
  filters?: string[];
  onResult?: (result: Result, done: number, total: number) => void;
}

export const differs = ({ verdict }: Result): boolean => ['changed', 'new', 'removed'].includes(verdict);
export const hasFailed = (result: Result): boolean =>
  differs(result) || result.verdict === 'undrawn' || result.problems.length > 0;

export const picturesIn = (outputDir: string) => ({
  before: new Pictures(join(outputDir, 'before')),
  after: new Pictures(join(outputDir, 'after')),
  difference: new Pictures(join(outputDir, 'difference')),
});

/** Runs the stories and compares their pictures with the baselines. */
export async function review(browser: Browser, options: ReviewOptions): Promise<Result[]> {
  const { storybookDir, baselines, outputDir, filters = [], onResult } = options;
  rmSync(outputDir, { recursive: true, force: true });
  mkdirSync(outputDir, { recursive: true });
  const output = picturesIn(outputDir);
  const keepBefore = (name: string, file: string): Promise<void> =>
    output.before.save(name, readFileSync(file), extname(file).slice(1));

  async function judge(name: string, png?: Buffer): Promise<Pick<Result, 'verdict' | 'pixels' | 'regions'>> {
    if (!png) return { verdict: 'undrawn' };
    const baseline = baselines?.fileOf(name);
    const difference = baseline && (await compare(baseline, png));
    if (baseline && !difference) return { verdict: 'same' };
    await output.after.save(name, png);
    if (!baseline || !difference) return { verdict: baselines ? 'new' : 'recorded' };
    await keepBefore(name, baseline);
    await output.difference.save(name, difference.png);
    return { verdict: 'changed', pixels: difference.pixels, regions: difference.regions };
  }

  const shots = listShots(storybookDir, filters);
  const results: Result[] = [];
  await captureAll(browser, storybookDir, shots, async ({ name }, { png, problems }) => {
    const result = { name, problems, ...(await judge(name, png)) };
    results.push(result);
    onResult?.(result, results.length, shots.length);
  });

  for (const name of baselines?.names ?? []) {
    if (!matches(name, filters) || shots.some((shot) => shot.name === name)) continue;
    await keepBefore(name, baselines!.fileOf(name)!);
    results.push({ name, verdict: 'removed', problems: [] });
  }
  return results.sort((a, b) => a.name.localeCompare(b.name));
}

/** What a run leaves for `npm run visual:approve`. */
export interface Run {
  platform: string;
  /** The git ref that was asked to stand in for the baselines. */
  against?: string;
  /** On a platform with no baselines: the commit that last approved them, and the folder of its pictures. */
  drawn?: { commit: string; folder: string };
  /** On a platform with no baselines: what the run was drawn from, which an approval records. */
  sources?: Sources;
  /** The pictures that were compared with a record: its tree, and what that draws unless it removes them. */
  approvedElsewhere?: Record<string, { tree: string; file?: string }>;
  filters: string[];
  results: Result[];
}

export const saveRun = (outputDir: string, run: Run): void =>
  writeFileSync(join(outputDir, 'run.json'), JSON.stringify(run));

export const loadRun = (outputDir: string): Run =>
  JSON.parse(readFileSync(join(outputDir, 'run.json'), 'utf8'));
