import { availableParallelism } from 'node:os';
import { end, Problem, runCommand } from './lib/command.mjs';
import { GROUPS, listTasks } from './testing/layers.mjs';
import { schedule, withNeeds } from './testing/schedule.mjs';
import { summarize } from './testing/summary.mjs';

const MAX_SLOTS = 4;

// Compilers and test runners make much short-lived garbage, and collect it less often with more room.
process.env.NODE_OPTIONS = `--max-semi-space-size=64 ${process.env.NODE_OPTIONS ?? ''}`.trim();

runCommand(async () => {
  const [first, ...rest] = process.argv.slice(2);
  const [, group] = Object.entries(GROUPS).find(([name]) => name === first) ?? [];
  if (first && !group) {
    const commands = Object.keys(GROUPS).map((name) => `test:${name}`);
    throw new Problem(`npm test takes no filter. These do: npm run ${commands.join(', ')}.`);
  }

  const tasks = listTasks({ args: rest, isLive: !!group });
  const outcomes = group
    ? await schedule(withNeeds(tasks, group), 1)
    : await schedule(tasks, Math.min(availableParallelism(), MAX_SLOTS));
  const { text, exitCode } = summarize(outcomes);
  // On some systems a pipe takes its time, and exiting would cut the last line.
  await new Promise((written) => process.stdout.write(`${text}\n`, written));
  await end(exitCode);
});
