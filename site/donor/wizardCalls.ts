// The wizard makes no call until it is touched or an earlier attempt is known, so it loads these only then.
import type { Receipt } from '@arbolitos/domain/donations/api.ts';
import { isUnpaid } from '@arbolitos/domain/donations/summary.ts';
import { loadLatestReceipt } from './loadLatestReceipt.ts';

export { askDonations } from '../backend/donations.ts';
export { continueFrom, startDonation } from '../backend/startDonation.ts';

export async function loadAttempt(token: string): Promise<Receipt & { isUnpaid: boolean }> {
  const receipt = await loadLatestReceipt(token);
  return { ...receipt, isUnpaid: isUnpaid(receipt) };
}
