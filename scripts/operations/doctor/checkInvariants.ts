import type { SqlFunction } from '@arbolitos/domain/database.ts';
import { parseJson } from '@arbolitos/server/core/parseJson.ts';
import * as z from 'zod/mini';
import { answerOf, look, type Check } from './deployment.ts';

const INVARIANTS_FUNCTION: SqlFunction = 'check_invariants';
const brokenShape = z.record(z.string(), z.object({ count: z.number(), examples: z.array(z.string()) }));

const RECOUNT = 'Make a backup, and then run: select private.recount_trees();';

const INVARIANTS: Partial<Record<string, { what: string; mend: string }>> = {
  payment_trees: { what: 'Payments with more or fewer trees than their net amount pays for', mend: RECOUNT },
  donation_trees: { what: 'Donations whose count of trees differs from their payments', mend: RECOUNT },
  donor_totals: { what: 'Rows of the leaderboard that differ from their donations', mend: RECOUNT },
  kept_figures: {
    what: 'Figures of trees, income and forests that differ from their records',
    mend: RECOUNT,
  },
  unreachable_subscribers: {
    what: 'Monthly gifts that are still charged and have no e-mail address',
    mend: 'Open each at the desk. Give it its address, or cancel it from its receipt.',
  },
  ledger: {
    what: 'Payments whose lines in the ledger do not add up to their net amount',
    mend: "Compare each with its provider's dashboard, and with its rows in movements.",
  },
  present_codes: {
    what: 'Presents whose code is missing, or differs from what was paid and refunded',
    mend: 'Compare each with its payment, and set gift_codes.refunded to the gross less the net.',
  },
  code_balances: {
    what: 'Gift codes whose balance is not their amount less what they paid for and what refunds took back',
    mend: 'Compare each with its rows in payments, and correct gift_codes.balance.',
  },
};

/** Figures that are kept beside the rows they count must agree with those rows. */
export const checkInvariants: Check = async ({ apiUrl, secretKey }) => {
  const response = await look(`${apiUrl}/rest/v1/rpc/${INVARIANTS_FUNCTION}`, secretKey);
  if (!response?.ok) {
    const problem = `They were not checked: the database ${answerOf(response)}.`;
    return [{ problem, mend: 'Mend the database first, and run the doctor again.' }];
  }
  const broken = parseJson(INVARIANTS_FUNCTION, brokenShape, await response.json());
  return Object.entries(broken).map(([name, { count, examples }]) => {
    const { what, mend } = INVARIANTS[name] ?? { what: name, mend: RECOUNT };
    return {
      problem: `${what}: ${count}${examples.length > 0 ? `, such as ${examples.join(', ')}` : ''}.`,
      mend,
    };
  });
};
