import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { z } from 'zod';
import { APPROVALS_FOLDER, Pictures, platformsIn } from './Pictures.ts';
import type { Sources } from './sources.ts';

const gitObject = z.string().regex(/^[\da-f]{40,64}$/);
const entryShape = z.object({
  /** Counts the approvals of this picture, so that after a merge the later one holds. */
  turn: z.number(),
  /** The digest of the baseline that it replaces. Once that is renewed, the entry is void. */
  replaces: z.string(),
  isRemoved: z.literal(true).optional(),
});
const approvalShape = z.object({
  platform: z.string(),
  base: gitObject,
  tree: gitObject,
  pictures: z.record(z.string(), entryShape),
});

export type Entry = z.infer<typeof entryShape>;
/** Says that these pictures are right as these sources draw them, on whichever platform. */
export type Approval = z.infer<typeof approvalShape>;

export const idOf = ({ tree }: Sources): string => tree.slice(0, 12);

/** What was approved on platforms that have no baselines. Each approval is a list and a patch, and no picture. */
export class Approvals {
  private readonly folder: string;
  private readonly baselines: Pictures[];
  private readonly all: Approval[];

  constructor(baselinesRoot: string) {
    this.folder = join(baselinesRoot, APPROVALS_FOLDER);
    this.baselines = platformsIn(baselinesRoot).map((name) => new Pictures(join(baselinesRoot, name)));
    const files = existsSync(this.folder) ? readdirSync(this.folder).sort() : [];
    this.all = files.filter((file) => /^\w+\.json$/.test(file)).map((file) => this.read(file));
  }

  /** The approval that holds for each picture. */
  inForce(): Map<string, Approval> {
    const latest = new Map<string, Approval>();
    for (const approval of this.all) {
      for (const [name, { turn, replaces }] of Object.entries(approval.pictures)) {
        const isLater = turn > (latest.get(name)?.pictures[name]?.turn ?? 0);
        if (isLater && replaces === this.digestOf(name)) latest.set(name, approval);
      }
    }
    return latest;
  }

  digestOf(name: string): string {
    const file = this.baselines.map((set) => set.fileOf(name)).find(Boolean);
    return file ? createHash('sha256').update(readFileSync(file)).digest('hex').slice(0, 12) : 'nothing';
  }

  patchOf(approval: Approval): Buffer {
    return gunzipSync(readFileSync(this.fileOf(approval, 'patch.gz')));
  }

  add(approval: Approval, patch: Buffer): void {
    const earlier = this.all.find(({ tree }) => tree === approval.tree);
    const pictures = { ...earlier?.pictures, ...approval.pictures };
    this.forget(Object.keys(pictures));
    mkdirSync(this.folder, { recursive: true });
    writeFileSync(this.fileOf(approval, 'patch.gz'), gzipSync(patch));
    this.write({ ...approval, pictures });
  }

  /** Also drops every entry that no longer holds. */
  forget(names: string[]): void {
    const inForce = this.inForce();
    for (const name of names) inForce.delete(name);
    for (const approval of this.all) {
      const kept = Object.entries(approval.pictures).filter(([name]) => inForce.get(name) === approval);
      approval.pictures = Object.fromEntries(kept);
      if (kept.length > 0) this.write(approval);
      else for (const kind of ['json', 'patch.gz']) rmSync(this.fileOf(approval, kind), { force: true });
    }
    if (existsSync(this.folder) && readdirSync(this.folder).length === 0)
      rmSync(this.folder, { recursive: true });
  }

  private fileOf(approval: Approval, kind: string): string {
    return join(this.folder, `${idOf(approval)}.${kind}`);
  }

  private read(name: string): Approval {
    const file = join(this.folder, name);
    try {
      return approvalShape.parse(JSON.parse(readFileSync(file, 'utf8').trim()));
    } catch (cause) {
      throw new Error(`${file} is damaged, perhaps by a merge. Keep either side of it, or delete it.`, {
        cause,
      });
    }
  }

  private write(approval: Approval): void {
    const sorted = Object.entries(approval.pictures).sort(([a], [b]) => (a < b ? -1 : 1));
    const json = JSON.stringify({ ...approval, pictures: Object.fromEntries(sorted) }, null, 2);
    writeFileSync(this.fileOf(approval, 'json'), `${json}\n`);
  }
}
