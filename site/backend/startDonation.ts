import type { DonationOrder, StartedDonation } from '@arbolitos/domain/donations/api.ts';
import type { GiftSource } from '@arbolitos/domain/donations/source.ts';
import { nullIf } from '@arbolitos/domain/failure.ts';
import { randomUuid } from '@arbolitos/domain/randomUuid.ts';
import { tabValue } from '../app/tabStorage.ts';
import { SOURCE_KEY } from '../donor/noteSource.ts';
import { keepAttempt, lastAttempt, type Attempt } from './donationAttempt.ts';
import { askDonations } from './donations.ts';

/** The same attempt for the same order, unless its key is `spent`; otherwise one that replaces it. */
function attemptFor(wanted: DonationOrder, spent?: string): Attempt {
  // These are no part of the gift, so changing them must not make a second one.
  const { language, shownPrice, asksForDetour, wantsUpdates, ...gift } = wanted;
  // A checkout is made in one language. A gift code has none, so switching must not make it pay again.
  // Nor must another price, which is why it is left out: the server says when a price needs a new key.
  const order = JSON.stringify([gift, gift.method === 'gift' || language]);
  const last = lastAttempt();
  if (last?.order === order && last.idempotencyKey !== spent) return last;
  const attempt = { order, idempotencyKey: randomUuid(), replaces: last?.receiptToken ?? last?.replaces };
  keepAttempt(attempt);
  return attempt;
}

/** The next order replaces this attempt, which another tab or device may have made. */
export function continueFrom(receiptToken: string): void {
  const last = lastAttempt();
  if (last?.receiptToken === receiptToken || last?.replaces === receiptToken) return;
  keepAttempt({ order: '', idempotencyKey: '', receiptToken });
}

async function send(order: DonationOrder, attempt: Attempt): Promise<StartedDonation> {
  const { idempotencyKey, replaces } = attempt;
  const source = tabValue<GiftSource>(SOURCE_KEY).read() ?? undefined;
  const started = await askDonations('start', { ...order, idempotencyKey, replaces, source });
  if (lastAttempt()?.idempotencyKey === idempotencyKey)
    keepAttempt({ ...attempt, receiptToken: started.receiptToken });
  return started;
}

/** However often it is called with the same order, it makes one donation. */
export async function startDonation(order: DonationOrder): Promise<StartedDonation> {
  const attempt = attemptFor(order);
  const started = await send(order, attempt).catch(nullIf('key_spent'));
  return started ?? send(order, attemptFor(order, attempt.idempotencyKey));
}
