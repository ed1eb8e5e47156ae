import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../../scripts/lib/paths.mjs';
import { Approvals, type Entry } from './Approvals.ts';
import { namedBy } from './namedBy.ts';
import { Pictures, platformsIn } from './Pictures.ts';
import { differs, loadRun, picturesIn, type Result, type Run } from './review.ts';
import { patchOf } from './sources.ts';

export const MAX_BASELINE_BYTES = 50_000_000;

export function bytesIn(folder: string): number {
  if (!existsSync(folder)) return 0;
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((file) => statSync(join(folder, file)))
    .reduce((sum, entry) => sum + (entry.isFile() ? entry.size : 0), 0);
}

export interface Outcome {
  approved: Result[];
  /** Whether they went into a record, because this platform has no baselines. */
  isRecord: boolean;
  /** Pictures from earlier records that became baselines. */
  settled: string[];
}

/** A file for each name, or none to remove its baseline. */
type Renewals = Map<string, string | undefined>;

const systemOf = (platform: string): string => platform.replace(/\d+$/, '');

function choose({ results }: Run, names: string[]): Result[] {
  const waiting = results.filter(differs);
  if (names.length === 0) return waiting;
  const all = results.map(({ name }) => name);
  const chosen = names.map((name) => {
    const meant = namedBy(name, all);
    return waiting.filter((result) => meant.includes(result.name));
  });
  const unknown = names.filter((_, position) => chosen[position]!.length === 0);
  if (unknown.length > 0)
    throw new Error(`No difference in the last run matches: ${unknown.join(', ')}. Nothing was approved.`);
  return [...new Set(chosen.flat())];
}

/** The recorded pictures that the run found unchanged, unless their record has been replaced since. */
function confirmedBy({ results, approvedElsewhere = {} }: Run, approvals: Approvals): Renewals {
  const inForce = approvals.inForce();
  const verdicts = new Map(results.map(({ name, verdict }) => [name, verdict]));
  const confirmed = Object.entries(approvedElsewhere).filter(
    ([name, { tree, file }]) =>
      inForce.get(name)?.tree === tree && verdicts.get(name) === (file ? 'same' : undefined),
  );
  return new Map(confirmed.map(([name, { file }]) => [name, file]));
}

function renewalsOf(chosen: Result[], run: Run, outputDir: string): Renewals {
  const { after } = picturesIn(outputDir);
  // A run does not save a picture that is the same as the drawn one.
  const unchanged = run.drawn ? new Pictures(run.drawn.folder) : after;
  return new Map(
    chosen.map(({ name, verdict }) => {
      const file =
        verdict === 'same'
          ? (run.approvedElsewhere?.[name]?.file ?? unchanged.fileOf(name))
          : after.fileOf(name);
      if (!file && verdict !== 'removed')
        throw new Error(`The last run left no picture of ${name}, so nothing was approved.`);
      return [name, file];
    }),
  );
}

async function renew(baselines: Pictures, renewals: Renewals): Promise<void> {
  const queue = [...renewals];
  const lost = queue.find(([, file]) => file && !existsSync(file));
  if (lost) throw new Error(`The picture of ${lost[0]} is gone. Run "npm run test:visual" again.`);
  async function work(): Promise<void> {
    for (let next = queue.pop(); next; next = queue.pop()) {
      const [name, file] = next;
      if (file) await baselines.saveCompressed(name, file);
      else baselines.remove(name);
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, work));
}

function record(chosen: Result[], run: Run, approvals: Approvals, root: string): void {
  const { platform, sources } = run;
  if (!sources)
    throw new Error('The files changed while Storybook was being built. Run "npm run test:visual" again.');
  const inForce = approvals.inForce();
  const pictures: Record<string, Entry> = {};
  // Earlier approvals move to these sources, so that a run has one Storybook to build and not one for each.
  for (const name of confirmedBy(run, approvals).keys()) pictures[name] = inForce.get(name)!.pictures[name]!;
  for (const { name, verdict } of chosen) {
    const earlier = inForce.get(name);
    const turn = (earlier?.pictures[name]?.turn ?? 0) + (earlier?.tree === sources.tree ? 0 : 1);
    pictures[name] = {
      turn,
      replaces: approvals.digestOf(name),
      isRemoved: verdict === 'removed' || undefined,
    };
  }
  approvals.add({ platform, ...sources, pictures }, patchOf(root, sources));
}

/** Approves pictures of the last run, so what is approved is just what was reviewed. */
export async function approve(
  outputDir: string,
  baselinesRoot: string,
  names: string[],
  root: string = ROOT,
): Promise<Outcome> {
  if (!existsSync(join(outputDir, 'run.json'))) throw new Error('Run "npm run test:visual" first.');
  const run = loadRun(outputDir);
  const { platform, against, drawn, filters, results } = run;
  if (against)
    throw new Error(`The last run compared with ${against}. Run "npm run test:visual" to approve.`);

  const approvals = new Approvals(baselinesRoot);
  const baselines = new Pictures(join(baselinesRoot, platform));
  if (!drawn && !results.some(({ verdict }) => verdict === 'recorded')) {
    const approved = choose(run, names);
    const confirmed = confirmedBy(run, approvals);
    const renewals = new Map([...confirmed, ...renewalsOf(approved, run, outputDir)]);
    await renew(baselines, renewals);
    new Approvals(baselinesRoot).forget([...renewals.keys()]);
    return { approved, isRecord: false, settled: [...confirmed.keys()] };
  }

  const others = platformsIn(baselinesRoot).filter((other) => other !== platform);
  // A second set would pass the weight limit, and go stale whenever the first is approved.
  const foreign = others.find((other) => systemOf(other) !== systemOf(platform));
  if (!foreign && names.length + filters.length === 0) {
    const approved = results.filter(({ verdict }) => verdict !== 'removed');
    await renew(baselines, renewalsOf(approved, run, outputDir));
    // A new Chromium's baselines replace those of the old one.
    for (const other of others) rmSync(join(baselinesRoot, other), { recursive: true });
    new Approvals(baselinesRoot).forget(Object.keys(run.approvedElsewhere ?? {}));
    return { approved, isRecord: false, settled: [] };
  }

  if (!drawn)
    throw new Error(
      foreign
        ? 'The last run compared nothing, so nothing can be approved. Its summary says why.'
        : `${platform} has no baselines yet. Run and approve all stories, with no filter.`,
    );
  const approved = choose(run, names);
  if (approved.length > 0) record(approved, run, approvals, root);
  return { approved, isRecord: true, settled: [] };
}
