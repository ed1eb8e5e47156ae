/** Each of these rejects with a `Failure`, whose code is a `DonationFailure`'s. */
import type { DonationActions, Receipt } from '@arbolitos/domain/donations/api.ts';
import { askFunction } from './askFunction.ts';
import { keepAttempt, lastAttempt } from './donationAttempt.ts';

/** For example `askDonations('gift', { giftToken })`. Use `startDonation` and `loadReceipt` for those two actions. */
export function askDonations<Name extends keyof DonationActions>(
  action: Name,
  request: DonationActions[Name]['request'],
): Promise<DonationActions[Name]['response']> {
  return askFunction(`donations/${action}`, request);
}

/** Once the donor has seen how an attempt ended, the same order again is a new gift. */
export async function loadReceipt(receiptToken: string): Promise<Receipt> {
  const receipt = await askDonations('receipt', { receiptToken });
  if (receipt.status !== 'pending' && lastAttempt()?.receiptToken === receiptToken) keepAttempt(null);
  return receipt;
}
