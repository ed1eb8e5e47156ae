import type { StartDonationRequest } from '@arbolitos/domain/donations/api.ts';
import { receiptPath, retryPath } from '@arbolitos/domain/donations/links.ts';
import { stripeChannels } from '@arbolitos/domain/donations/methods.ts';
import { askSql, callSql } from '../core/callSql.ts';
import type { Dependencies } from '../core/dependencies.ts';
import type { Checkout } from '../providers/types.ts';
import { checkoutAnswer, type DonationRow } from './answers.ts';
import { requireDonation } from './donationRow.ts';
import { requireProvider } from './requireProvider.ts';
import { providerUnavailable, refusal } from './refusal.ts';
import { synchronize } from './synchronize.ts';

async function createCheckout(
  dependencies: Dependencies,
  donation: DonationRow,
  { donor, language }: StartDonationRequest,
): Promise<Checkout> {
  const { id, kind, amount, receipt_token: token, checkout_attempt: attempt } = donation;
  const { siteUrl } = dependencies.config;
  const checkout = await requireProvider(dependencies, donation.method)
    .startCheckout({
      donationId: id,
      idempotencyKey: `${id}-${attempt}`,
      confirmationId: donation.confirmation_id,
      kind,
      amount,
      treeCount: Math.floor(amount / donation.tree_price),
      isPresent: donation.is_present,
      channels: stripeChannels(kind, amount),
      donor: { email: donor.email, name: `${donor.firstName} ${donor.lastName}` },
      language,
      returnUrl: siteUrl + receiptPath(language, token),
      cancelUrl: siteUrl + retryPath(language, token, donation.is_present),
    })
    .catch(async (error: unknown) => {
      // If the provider made a checkout all the same, nobody has its address, so it cannot be paid.
      await callSql(dependencies, 'note_failed_checkout', { donation_id: id, attempt });
      return providerUnavailable(error);
    });
  const attached = await askSql(
    dependencies,
    'attach_checkout',
    { donation_id: id, new_id: checkout.id, new_url: checkout.url },
    checkoutAnswer,
  );
  if (!attached) throw refusal('key_spent');
  return attached;
}

/** Where to pay, or null when the donor has done so. */
export async function checkoutOf(
  dependencies: Dependencies,
  donation: DonationRow,
  form: StartDonationRequest,
): Promise<Checkout | null> {
  const { id, method, checkout_id: checkoutId, checkout_url: url } = donation;
  if (method === 'gift') return null;
  if (donation.withdrawn_at && donation.checkout_status === 'expired') throw refusal('key_spent');
  if (!checkoutId || !url) return createCheckout(dependencies, donation, form);

  // A repeat, perhaps a day later: the checkout may have been paid or have expired, with no word yet.
  await synchronize(dependencies, donation).catch(console.error);
  const { checkout_status: status } = await requireDonation(dependencies, { id });
  if (status === 'expired' || status === 'failed') throw refusal('key_spent');
  return status === 'open' ? { id: checkoutId, url } : null;
}
