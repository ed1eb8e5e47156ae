import type { DeskDonation, MonthlyState } from '../../port/donations.ts';

export const STOP_MOODS = { chargeFailed: 'bad', overdue: 'bad', ended: 'plain' } as const;

/**
 * Why a monthly gift is not paying. A backend that gives no `state` is taken at its provider's word.
 * Here `overdue` is a payment that is late though no charge failed. Donors' pages use that name for `chargeFailed`.
 */
export function stopOf(
  subscription: DeskDonation['subscription'],
  state?: MonthlyState | null,
): keyof typeof STOP_MOODS | undefined {
  if (subscription === 'cancelled') return 'ended';
  if (subscription === 'past_due') return 'chargeFailed';
  return state === 'failing' ? 'overdue' : undefined;
}
