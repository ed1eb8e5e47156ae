import { bin, run, type Command } from '../../lib/steps.mjs';
import type { Target } from './target.ts';

/** Shows the program's output line by line, so that no secret is split and missed. */
export async function runShowing(
  command: Command,
  target: Target,
  env?: Record<string, string>,
): Promise<boolean> {
  let unfinished = '';
  const show = (line: string): void => console.log(`   ${target.hideSecrets(line)}`);
  const onOutput = (text: string): void => {
    const lines = (unfinished + text).split('\n');
    unfinished = lines.pop() ?? '';
    lines.forEach(show);
  };
  const code = await run(command, { env, onOutput });
  if (unfinished) show(unfinished);
  return code === 0;
}

/** The database's password goes in a variable, because every user of a computer can read a program's arguments. */
export function runSupabase(command: string, target: Target): Promise<boolean> {
  const database = URL.parse(target.databaseUrl);
  const env = { PGPASSWORD: decodeURIComponent(database?.password ?? '') };
  if (database) database.password = '';
  const args = command
    .split(' ')
    .map((word) => word.replace('<project>', target.project).replace('<database>', () => String(database)));
  return runShowing(bin('supabase', ...args), target, env);
}
