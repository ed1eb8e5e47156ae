import type { Tally } from '../../scripts/testing/schedule.mjs';
import { hasFailed, type Run } from './review.ts';
import { matches } from './shots.ts';

/** Only a picture that was compared can pass. One that was not is a failure in CI, and elsewhere is counted apart. */
export function tallyOf({ results, filters }: Run, isCi: boolean): Required<Tally> {
  const sound = results.filter((result) => !hasFailed(result));
  const passed = sound.filter(({ verdict }) => verdict === 'same').length;
  const unchecked = isCi ? 0 : sound.length - passed;
  const idleFilters = filters.filter((filter) => !results.some(({ name }) => matches(name, [filter])));
  return {
    passed,
    failed: results.length - passed - unchecked + idleFilters.length,
    unchecked,
    notes: idleFilters.map((filter) => `No story matches "${filter}".`),
  };
}
