import * as z from 'zod/mini';
import { askSql, callSql } from '../core/callSql.ts';
import type { Dependencies } from '../core/dependencies.ts';
import { createProviders } from '../providers/createProviders.ts';
import type { PayoutReader } from '../providers/payoutTypes.ts';

/** Of 100 items each, for a function's two seconds of CPU. The next scheduled run goes on from there. */
const PAGES_PER_RUN = 10;

const after = z.nullable(z.string());
const searchToRead = z.nullable(z.object({ since: z.nullable(z.string()), after }));
const linesToRead = z.nullable(z.object({ payoutId: z.string(), after }));

/** False if none was due. */
async function readPageOfPayouts(dependencies: Dependencies, reader?: PayoutReader): Promise<boolean> {
  // Claimed even without Stripe, or the schedule would find it due every minute.
  const due = await askSql(dependencies, 'claim_payout_search', {}, searchToRead);
  if (!due || !reader) return false;
  const { items, next } = await reader.list(due);
  await callSql(dependencies, 'store_payout_search', { reported: items, next_after: next });
  return true;
}

/** False if none was due. */
async function readPageOfLines(
  dependencies: Dependencies,
  reader?: PayoutReader,
  id?: string,
): Promise<boolean> {
  const due = await askSql(dependencies, 'claim_payout_lines', { of_payout: id }, linesToRead);
  if (!due || !reader) return false;
  const { items, next } = await reader.lines(due);
  await callSql(dependencies, 'store_payout_lines', {
    of_payout: due.payoutId,
    reported: items,
    next_after: next,
  });
  return true;
}

async function readPages(readOne: () => Promise<boolean>): Promise<void> {
  for (let page = 0; page < PAGES_PER_RUN; page++) if (!(await readOne())) return;
}

/** For an event, which only says that this payout is worth reading. */
export async function readPayout(
  dependencies: Dependencies,
  reader: PayoutReader,
  id: string,
): Promise<void> {
  await callSql(dependencies, 'store_payouts', { reported: [await reader.get(id)] });
  await readPages(() => readPageOfLines(dependencies, reader, id));
}

/** Finds the payouts whose webhook never came, and reads on in long ones. It never rejects. */
export async function readDuePayouts(dependencies: Dependencies): Promise<void> {
  const reader = createProviders(dependencies.env).stripe?.payouts;
  try {
    await readPages(
      async () => (await readPageOfPayouts(dependencies, reader)) || readPageOfLines(dependencies, reader),
    );
  } catch (error) {
    console.error("Stripe's payouts could not be read", error);
  }
}
