/** Each of these rejects with a `Failure`, whose code is a `DonationFailure`'s. */
import type { DonationActions, DonationFailure, Receipt } from '@arbolitos/domain/donations/api.ts';
import { Failure } from '@arbolitos/domain/failure.ts';
import { deadline, fetchFunction } from './client.ts';
import { keepAttempt, lastAttempt } from './donationAttempt.ts';

async function post<Data>(name: string, body: object): Promise<Data> {
  const answer = await fetchFunction(name, { body, signal: deadline() }).catch(() => undefined);
  if (answer?.status === 200 && answer.data) return answer.data as Data;
  const failure = answer?.data as DonationFailure | null | undefined;
  const isExplained = failure?.error && answer?.status !== 500;
  throw isExplained ? new Failure(failure.error, failure) : new Failure('unreachable');
}

/** For example `askDonations('gift', { giftToken })`. Use `startDonation` and `loadReceipt` for those two actions. */
export function askDonations<Name extends keyof DonationActions>(
  action: Name,
  request: DonationActions[Name]['request'],
): Promise<DonationActions[Name]['response']> {
  return post(`donations/${action}`, request);
}

/** Once the donor has seen how an attempt ended, the same order again is a new gift. */
export async function loadReceipt(receiptToken: string): Promise<Receipt> {
  const receipt = await askDonations('receipt', { receiptToken });
  if (receipt.status !== 'pending' && lastAttempt()?.receiptToken === receiptToken) keepAttempt(null);
  return receipt;
}
