import { callSql } from '../core/callSql.ts';
import { requireSecretKey } from '../core/caller.ts';
import type { Dependencies, Handler } from '../core/dependencies.ts';
import { json } from '../core/http.ts';
import { requestDueBuild } from '../builds/buildHook.ts';
import { applyRetention } from '../retention/applyRetention.ts';
import { readDuePayouts } from '../payouts/readPayouts.ts';
import { requireDonation } from './donationRow.ts';
import { reread } from './reread.ts';
import { synchronize } from './synchronize.ts';

/** Few at a time, for the providers' rate limits; few in all, for a function's two seconds of CPU. */
const AT_ONCE = 4;
const MAX_PER_RUN = 40;
const MAX_REREADINGS = 8;
const TIME_BUDGET_MS = 40_000;

interface Queue {
  claim: 'claim_donations_to_check' | 'claim_rereadings';
  read: typeof reread;
}
const CHECKS: Queue = { claim: 'claim_donations_to_check', read: synchronize };
const REREADINGS: Queue = { claim: 'claim_rereadings', read: reread };

async function check(dependencies: Dependencies, { read }: Queue, id: string): Promise<boolean> {
  try {
    await read(dependencies, await requireDonation(dependencies, { id }));
    return true;
  } catch (error) {
    console.error(`Donation ${id} could not be reconciled`, error);
    return false;
  }
}

async function work(
  dependencies: Dependencies,
  queue: Queue,
  turns: number,
  endsAt: number,
): Promise<boolean[]> {
  const outcomes: boolean[] = [];
  while (outcomes.length + AT_ONCE <= turns && Date.now() < endsAt) {
    const due = await callSql(dependencies, queue.claim, { at_most: AT_ONCE });
    outcomes.push(...(await Promise.all(due.map((id) => check(dependencies, queue, id)))));
    if (due.length < AT_ONCE) break;
  }
  return outcomes;
}

/** Missing fees get only the turns and the time that the gifts leave. */
async function checkDue(dependencies: Dependencies): Promise<boolean[]> {
  const endsAt = Date.now() + TIME_BUDGET_MS;
  const outcomes = await work(dependencies, CHECKS, MAX_PER_RUN, endsAt);
  const spareTurns = Math.min(MAX_REREADINGS, MAX_PER_RUN - outcomes.length);
  return [...outcomes, ...(await work(dependencies, REREADINGS, spareTurns, endsAt))];
}

/** Finds the payments, renewals and refunds whose webhook never came. Payouts, the build hook and retention share its schedule. */
export const reconcileDonations: Handler = async (request, dependencies) => {
  requireSecretKey(request, dependencies);
  const [outcomes] = await Promise.all([
    checkDue(dependencies),
    requestDueBuild(dependencies),
    applyRetention(dependencies),
  ]);
  // Last, so that gifts come first if the function runs out of time.
  await readDuePayouts(dependencies);
  return json({ checked: outcomes.length, failed: outcomes.filter((succeeded) => !succeeded).length });
};
