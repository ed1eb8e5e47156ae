import { callSql } from '../core/callSql.ts';
import { requireSecretKey } from '../core/caller.ts';
import type { Dependencies, Handler } from '../core/dependencies.ts';
import { json } from '../core/http.ts';
import { requestDueBuild } from '../builds/buildHook.ts';
import { requireDonation } from './donationRow.ts';
import { synchronize } from './synchronize.ts';

/** Few at a time, for the providers' rate limits; few in all, for a function's two seconds of CPU. */
const AT_ONCE = 4;
const MAX_PER_RUN = 40;
const TIME_BUDGET_MS = 40_000;

async function check(dependencies: Dependencies, id: string): Promise<boolean> {
  try {
    await synchronize(dependencies, await requireDonation(dependencies, { id }));
    return true;
  } catch (error) {
    console.error(`Donation ${id} could not be reconciled`, error);
    return false;
  }
}

async function checkDue(dependencies: Dependencies): Promise<boolean[]> {
  const startedAt = Date.now();
  const outcomes: boolean[] = [];
  while (outcomes.length < MAX_PER_RUN && Date.now() - startedAt < TIME_BUDGET_MS) {
    const due = await callSql(dependencies, 'claim_donations_to_check', { at_most: AT_ONCE });
    outcomes.push(...(await Promise.all(due.map((id) => check(dependencies, id)))));
    if (due.length < AT_ONCE) break;
  }
  return outcomes;
}

/** Finds the payments, renewals and refunds whose webhook never came. The build hook shares its schedule. */
export const reconcileDonations: Handler = async (request, dependencies) => {
  requireSecretKey(request, dependencies);
  const [outcomes] = await Promise.all([checkDue(dependencies), requestDueBuild(dependencies)]);
  return json({ checked: outcomes.length, failed: outcomes.filter((succeeded) => !succeeded).length });
};
