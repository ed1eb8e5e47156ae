import { receiptPath } from '@arbolitos/domain/donations/links.ts';
import { languageField } from '../core/fields.ts';
import { readJson } from '../core/http.ts';
import type { Action } from './action.ts';
import { receiptRequest, requireDonation } from './donationRow.ts';
import { requireProvider } from './requireProvider.ts';
import { storedReceipt } from './receipt.ts';
import { providerUnavailable, refusal } from './refusal.ts';
import { synchronize } from './synchronize.ts';

export const cancelMonthly: Action<'cancel'> = async (request, dependencies) => {
  const { receiptToken } = await readJson(request, receiptRequest);
  const donation = await requireDonation(dependencies, { token: receiptToken });
  if (!donation.subscription_id) throw refusal('not_monthly');

  if (donation.subscription_status !== 'cancelled') {
    await requireProvider(dependencies, donation.method)
      .cancelSubscription(donation.subscription_id)
      .then(() => synchronize(dependencies, donation))
      .catch(providerUnavailable);
  }
  const receipt = await storedReceipt(dependencies, receiptToken);
  // PayPal will not cancel a subscription that is still starting, and answers as it does for one that has ended.
  if (receipt.subscription !== 'cancelled') throw refusal('provider_unavailable');
  return receipt;
};

export const changeCard: Action<'change-card'> = async (request, dependencies) => {
  const { receiptToken, language } = await readJson(
    request,
    receiptRequest.extend({ language: languageField }),
  );
  const donation = await requireDonation(dependencies, { token: receiptToken });
  if (!donation.subscription_id || donation.subscription_status === 'cancelled') throw refusal('not_monthly');

  const returnUrl = dependencies.config.siteUrl + receiptPath(language, receiptToken);
  const url = await requireProvider(dependencies, donation.method)
    .changeCardUrl(donation.subscription_id, { returnUrl, language })
    .catch(providerUnavailable);
  return { url };
};
