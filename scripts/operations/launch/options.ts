import { parseArgs } from 'node:util';
import { STEP_NAMES, type StepName } from './steps.ts';

export interface Options {
  /** In the order in which they run. */
  steps: StepName[];
  isPlanOnly: boolean;
  isAgreed: boolean;
}

const USAGE = `Usage: npm run launch -- [--plan] [--yes] [--only <steps>] [--skip <steps>]
The steps are ${STEP_NAMES.join(', ')}. Put commas between several.`;

const FLAGS = {
  plan: { type: 'boolean' },
  yes: { type: 'boolean' },
  only: { type: 'string', multiple: true },
  skip: { type: 'string', multiple: true },
} as const;

function stepsIn(lists: string[]): string[] {
  const names = lists.flatMap((list) => list.split(',')).map((name) => name.trim());
  const unknown = names.find((name) => !Object.values<string>(STEP_NAMES).includes(name));
  if (unknown !== undefined) throw new Error(`There is no step "${unknown}".`);
  return names;
}

export function readOptions(args: string[]): Options {
  try {
    const { plan = false, yes = false, only, skip } = parseArgs({ args, options: FLAGS }).values;
    const [chosen, skipped] = [stepsIn(only ?? STEP_NAMES), stepsIn(skip ?? [])];
    const steps = STEP_NAMES.filter((name) => chosen.includes(name) && !skipped.includes(name));
    if (steps.length === 0) throw new Error('That leaves no step.');
    return { steps, isPlanOnly: plan, isAgreed: yes };
  } catch (cause) {
    throw new Error(`${(cause as Error).message}\n${USAGE}`, { cause });
  }
}

export const commandFor = (steps: StepName[]): string => `npm run launch -- --only ${steps.join(',')}`;
