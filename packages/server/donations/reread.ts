import { callSql } from '../core/callSql.ts';
import type { Dependencies } from '../core/dependencies.ts';
import type { DonationRow } from './answers.ts';
import { requireProvider } from './requireProvider.ts';
import { knownRefunds } from './synchronize.ts';

/** Asks the provider for the fees and days that a donation's lines lack. Its donor hears nothing of it. */
export async function reread(dependencies: Dependencies, donation: DonationRow): Promise<void> {
  const { id, checkout_id: checkoutId, kind, method, revision } = donation;
  if (!checkoutId) return;
  const { payments } = await requireProvider(dependencies, method).readState(
    { donationId: id, checkoutId, monthly: kind === 'monthly' },
    { capture: false, knownRefunds: await knownRefunds(dependencies, donation) },
  );
  await callSql(dependencies, 'apply_rereading', { donation_id: id, seen_revision: revision, payments });
}
