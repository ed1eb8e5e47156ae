/** A donor may try several times, from any tab or link. Only one of those attempts takes their money. */
import type { StartDonationRequest, StartedDonation } from '@arbolitos/domain/donations/api.ts';
import { nullable } from 'zod/mini';
import { askSql } from '../core/callSql.ts';
import type { Dependencies } from '../core/dependencies.ts';
import { attemptsAnswer, type DonationRow } from './answers.ts';
import { checkoutOf } from './checkout.ts';
import { findDonation, requireDonation } from './donationRow.ts';
import { synchronize } from './synchronize.ts';

async function earlierAttempts(
  dependencies: Dependencies,
  { replaces: token, idempotencyKey: key, donor }: StartDonationRequest,
): Promise<{ isGiven: boolean; open: string[] }> {
  const found =
    token &&
    (await askSql(
      dependencies,
      'earlier_attempts',
      { token, key, mailbox: donor.email },
      nullable(attemptsAnswer),
    ));
  return found || { isGiven: false, open: [] };
}

/** A provider that is down must not stop the donor from paying through another, so this never refuses. */
async function askProviders(
  dependencies: Dependencies,
  ids: string[],
  { replaced = false } = {},
): Promise<void> {
  const ask = async (id: string): Promise<void> =>
    synchronize(dependencies, await requireDonation(dependencies, { id }), { replaced });
  await Promise.all(ids.map((id) => ask(id).catch(console.error)));
}

const closeCheckouts = (dependencies: Dependencies, ids: string[]): Promise<void> =>
  askProviders(dependencies, ids, { replaced: true });

/** A tab may go from a gift to a present, or back. Neither is another try at the other. */
async function isOtherSort(dependencies: Dependencies, token: string, isPresent: boolean): Promise<boolean> {
  return (await findDonation(dependencies, { token }))?.is_present === !isPresent;
}

/**
 * Stores the form with `store`, and says where to pay it. If the attempt that it replaces has led to a
 * payment or a voucher, there is nothing to pay, and that attempt's receipt tells the rest.
 */
export async function startAttempt(
  dependencies: Dependencies,
  form: StartDonationRequest,
  store: () => Promise<DonationRow>,
): Promise<StartedDonation> {
  const { replaces: token, method } = form;
  if (!token || (await isOtherSort(dependencies, token, !!form.present))) {
    const donation = await store();
    return { receiptToken: donation.receipt_token, checkout: await checkoutOf(dependencies, donation, form) };
  }
  const nothingToPay = { receiptToken: token, checkout: null };
  const { isGiven, open } = await earlierAttempts(dependencies, form);
  if (isGiven) return nothingToPay;

  // A gift code pays as it is stored, so the providers have their say first. They close nothing yet:
  // the code may be refused.
  const paysAtOnce = method === 'gift';
  if (paysAtOnce && open.length > 0) {
    await askProviders(dependencies, open);
    if ((await earlierAttempts(dependencies, form)).isGiven) return nothingToPay;
  }
  const donation = await store();
  // Side by side, so that two slow providers still answer before the browser gives up.
  const [checkout] = await Promise.allSettled([
    checkoutOf(dependencies, donation, form),
    closeCheckouts(dependencies, open),
  ]);

  const outcome = await askSql(
    dependencies,
    'replace_attempts',
    { token, replacement_id: donation.id },
    attemptsAnswer,
  );
  if (outcome.isGiven) return nothingToPay;
  const startedMeanwhile = outcome.open.filter((id) => !open.includes(id));
  await closeCheckouts(dependencies, startedMeanwhile);
  if (checkout.status === 'rejected') throw checkout.reason;
  return { receiptToken: donation.receipt_token, checkout: checkout.value };
}
