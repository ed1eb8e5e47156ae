import type { Browser } from '@playwright/test';
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Approvals, idOf, type Approval } from './Approvals.ts';
import { drawReference } from './drawReference.ts';
import { lastApproval } from './lastApproval.ts';
import { Pictures } from './Pictures.ts';
import type { Baselines, Run } from './review.ts';
import { matches } from './shots.ts';
import { areSame, restore, snapshot } from './sources.ts';

export interface Setting {
  browser: Browser;
  platform: string;
  /** The git repository. */
  root: string;
  baselinesRoot: string;
  /** The Storybook under test. */
  storybookDir: string;
  /** Whether the sources have changed since that Storybook was built. */
  isOutdated?: boolean;
  filters: string[];
  /** Keeps what was built and drawn for the next run. */
  cache: string;
  /** Builds the Storybook of a commit or a tree in a folder, and gives its path. */
  build: (commit: string, folder: string) => Promise<string>;
}

export interface Reference extends Pick<Run, 'drawn' | 'sources' | 'approvedElsewhere'> {
  /** Missing when there is nothing to compare with. */
  baselines?: Baselines;
  notes: string[];
}

function reasonOf(error: unknown): string {
  const reason = (error as Error).message.trim();
  console.error(`\n${reason}\n`);
  return reason.split('\n\n').pop()!.replace(/\s+/g, ' ');
}

/** Each use has its own folder, so that `--against` does not throw away the approved commit's pictures. */
export async function drawCommit(setting: Setting, commit: string, use: string): Promise<Pictures> {
  const { browser, build, cache, filters } = setting;
  const storybookDir = await build(commit, join(cache, use));
  return drawReference(browser, { commit, storybookDir, folder: join(cache, use, 'pictures') }, filters);
}

async function committedBaselines(setting: Setting): Promise<Reference> {
  const { platform, root, baselinesRoot } = setting;
  const own = new Pictures(join(baselinesRoot, platform));
  if (own.names.length > 0) return { baselines: own, notes: [] };

  const lack = `${platform} has no baselines`;
  try {
    const commit = lastApproval(baselinesRoot);
    const sources = setting.isOutdated ? undefined : snapshot(root, commit);
    const baselines = await drawCommit(setting, commit, 'approved');
    const note = `${lack}, so they were drawn here from ${commit.slice(0, 7)}, the last commit that approved them.`;
    return { baselines, sources, drawn: { commit, folder: baselines.folder }, notes: [note] };
  } catch (error) {
    return {
      notes: [
        `The pictures were NOT COMPARED: ${lack}, and they could not be drawn here. ${reasonOf(error)}`,
      ],
    };
  }
}

async function drawApproval(setting: Setting, approval: Approval, patch: Buffer, names: string[]) {
  const { browser, root, build, cache } = setting;
  restore(root, approval, patch);
  const folder = join(cache, 'approvals', idOf(approval));
  const isUnderTest = !setting.isOutdated && areSame(root, approval, snapshot(root, approval.base));
  const storybookDir = isUnderTest ? setting.storybookDir : await build(approval.tree, join(folder, 'build'));
  const reference = { commit: approval.tree, storybookDir, folder: join(folder, 'pictures') };
  return drawReference(browser, reference, names);
}

function clearCache(folder: string, approvals: Approval[]): void {
  for (const name of existsSync(folder) ? readdirSync(folder) : [])
    if (!approvals.some((approval) => idOf(approval) === name))
      rmSync(join(folder, name), { recursive: true });
}

/** What a run is compared with: the baselines, and over them whatever was approved on another platform. */
export async function referenceFor(setting: Setting): Promise<Reference> {
  const approvals = new Approvals(setting.baselinesRoot);
  const inForce = approvals.inForce();
  clearCache(join(setting.cache, 'approvals'), [...inForce.values()]);
  const { baselines, notes, ...rest } = await committedBaselines(setting);
  if (!baselines) return { notes };

  const files = new Map(baselines.names.map((name) => [name, baselines.fileOf(name)]));
  const approvedElsewhere: Run['approvedElsewhere'] = {};
  for (const approval of new Set(inForce.values())) {
    const names = Object.keys(approval.pictures).filter(
      (name) => inForce.get(name) === approval && matches(name, setting.filters),
    );
    // The old baseline is no longer right, even if the approved picture cannot be drawn.
    for (const name of names) files.delete(name);
    const shown = names.filter((name) => !approval.pictures[name]!.isRemoved);
    try {
      const pictures =
        shown.length > 0
          ? await drawApproval(setting, approval, approvals.patchOf(approval), shown)
          : undefined;
      for (const name of names) {
        const file = shown.includes(name) ? pictures?.fileOf(name) : undefined;
        if (file) files.set(name, file);
        if (file || !shown.includes(name)) approvedElsewhere[name] = { tree: approval.tree, file };
      }
    } catch (error) {
      notes.push(
        `Approval ${idOf(approval)}, made on ${approval.platform}, could not be drawn here, so its pictures count as new. ${reasonOf(error)}`,
      );
    }
  }

  const count = Object.keys(approvedElsewhere).length;
  if (count > 0 && !rest.drawn)
    notes.push(`Approved on another platform: ${count}. "npm run visual:approve" makes them baselines.`);
  return {
    ...rest,
    notes,
    approvedElsewhere,
    baselines: { names: [...files.keys()], fileOf: (name) => files.get(name) },
  };
}
