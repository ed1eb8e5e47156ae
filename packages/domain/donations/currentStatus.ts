import type { DonationSummary } from './api.ts';
import { shownStatusOf, type ShownStatus } from './summary.ts';

export type CurrentStatus = ShownStatus | 'overdue' | 'ended';

/** A monthly gift is stored as paid from its first payment on, but must not read so once it stops paying. */
export function currentStatusOf(donation: DonationSummary): CurrentStatus {
  const status = shownStatusOf(donation);
  if (status !== 'paid') return status;
  if (donation.subscription === 'past_due') return 'overdue';
  return donation.subscription === 'cancelled' ? 'ended' : status;
}
