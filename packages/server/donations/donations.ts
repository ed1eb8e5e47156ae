import type { DonationActions } from '@arbolitos/domain/donations/api.ts';
import type { Handler } from '../core/dependencies.ts';
import { HttpError, json } from '../core/http.ts';
import type { Action } from './action.ts';
import { makeCertificateLink } from './certificateLink.ts';
import { chooseConsent } from './consent.ts';
import { cancelMonthly, changeCard } from './monthly.ts';
import { readMyGifts, sendGiftsLink } from './myGifts.ts';
import { chooseNews } from './news.ts';
import { changePresent } from './present.ts';
import { readGiftPage, readReceipt } from './receipt.ts';
import { availableMethods, startDonation } from './start.ts';
import { readTaxRequests, requestTaxReceipt, stopTaxRenewals } from './taxReceipt.ts';

const ACTIONS: { [Name in keyof DonationActions]: Action<Name> } = {
  methods: availableMethods,
  start: startDonation,
  receipt: readReceipt,
  gift: readGiftPage,
  'gifts-link': sendGiftsLink,
  'my-gifts': readMyGifts,
  news: chooseNews,
  consent: chooseConsent,
  cancel: cancelMonthly,
  'change-card': changeCard,
  'change-present': changePresent,
  'certificate-link': makeCertificateLink,
  'tax-receipt': requestTaxReceipt,
  'tax-requests': readTaxRequests,
  'stop-tax-renewals': stopTaxRenewals,
};

/** One function for all that a donor does, so that asking for the methods warms it up for the payment. */
export const donations: Handler = async (request, dependencies) => {
  const { pathname } = new URL(request.url);
  const [, action] = Object.entries(ACTIONS).find(([name]) => pathname.endsWith(`/donations/${name}`)) ?? [];
  if (!action) throw new HttpError(404, 'not_found');
  return json(await action(request, dependencies));
};
