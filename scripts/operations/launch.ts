import { createInterface } from 'node:readline';
import { runOperation } from './environment.ts';
import { commandFor, readOptions } from './launch/options.ts';
import { makePlan } from './launch/plan.ts';
import { readTarget } from './launch/readTarget.ts';
import { STEPS, type StepName } from './launch/steps.ts';
import type { Target } from './launch/target.ts';

async function isConfirmed(): Promise<boolean> {
  process.stdout.write('Type yes to go ahead: ');
  const lines = createInterface({ input: process.stdin });
  const { value = '' } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  return /^y(es)?$/i.test(value.trim());
}

function howToGoOn(failed: StepName, done: StepName[], left: StepName[]): string {
  const finished = done.length > 0 ? `These steps are done: ${done.join(', ')}. ` : '';
  return `\nThe step "${failed}" failed. ${finished}Mend what it says above, and go on with:\n  ${commandFor(left)}`;
}

async function perform(steps: StepName[], target: Target): Promise<void> {
  for (const [index, name] of steps.entries()) {
    console.log(`\n${index + 1}. ${name}`);
    const isDone = await STEPS[name].run(target).catch((error: Error) => {
      console.log(target.hideSecrets(error.message));
      return false;
    });
    if (!isDone) throw new Error(howToGoOn(name, steps.slice(0, index), steps.slice(index)));
  }
}

runOperation(async (env, args) => {
  const { steps, isPlanOnly, isAgreed } = readOptions(args);
  const target = readTarget(env, steps);
  console.log(await makePlan(target, steps));
  if (isPlanOnly) return;
  if (!isAgreed && !(await isConfirmed())) {
    throw new Error('\nNothing was changed. Where nobody can answer, add --yes.');
  }

  await perform(steps, target);
  console.log(`\nDone: ${steps.join(', ')}.`);
  console.log('This command does not publish the site. Once you or your host have, run npm run doctor.');
});
