import { execFileSync } from 'node:child_process';
import { basename, dirname } from 'node:path';
import { PICTURE_FILE } from './Pictures.ts';

/**
 * The commit in which the newest of the committed sets of baselines first appeared.
 * A set is known by its pictures' names and bytes. So renaming, deleting or restoring its folder approves
 * nothing, and neither does anything that is not committed.
 */
export function lastApproval(baselinesRoot: string): string {
  const folder = basename(baselinesRoot);

  function git(...args: string[]): string[] {
    try {
      const output = execFileSync('git', args, { cwd: dirname(baselinesRoot), stdio: 'pipe' });
      return String(output).split('\n').filter(Boolean);
    } catch (cause) {
      throw new Error(`Git cannot tell which commit approved the baselines. ${(cause as Error).message}`, {
        cause,
      });
    }
  }

  function setsAt(commit: string): string[] {
    const sets = new Map<string, string>();
    for (const line of git('ls-tree', '-r', commit, '--', folder)) {
      const [, blob, path = ''] = /(\w+)\t(.+)/.exec(line) ?? [];
      if (PICTURE_FILE.test(path))
        sets.set(dirname(path), `${sets.get(dirname(path)) ?? ''}${basename(path)} ${blob}\n`);
    }
    return [...sets.values()];
  }

  const history = git('rev-list', '--topo-order', 'HEAD', '--', folder).map((commit) => ({
    commit,
    sets: setsAt(commit),
  }));
  const latestSets = history.find(({ sets }) => sets.length > 0)?.sets ?? [];
  const firstAppearances = latestSets.map((set) => history.findLast(({ sets }) => sets.includes(set)));
  const commit = history.find((entry) => firstAppearances.includes(entry))?.commit;

  // The oldest commit of a shallow clone has no parent, so it seems to have added every file.
  const hasParent = commit && git('rev-parse', `${commit}^@`).length > 0;
  if (!hasParent && git('rev-parse', '--is-shallow-repository').includes('true'))
    throw new Error(
      'This clone is too shallow to tell which commit approved the baselines. Run "git fetch --unshallow".',
    );
  if (!commit) throw new Error('No commit has approved any baselines.');
  return commit;
}
