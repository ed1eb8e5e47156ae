import type { DonationErrorCode } from '@arbolitos/domain/donations/api.ts';
import { HttpError } from '../core/http.ts';

const STATUS: Record<DonationErrorCode, number> = {
  key_spent: 409,
  method_unavailable: 422,
  amount_out_of_range: 422,
  price_changed: 409,
  provider_unavailable: 503,
  gift_code_unknown: 422,
  gift_code_expired: 422,
  gift_code_cancelled: 422,
  gift_code_insufficient: 422,
  donation_not_found: 404,
  link_expired: 410,
  not_paid: 409,
  not_monthly: 409,
  not_invoiceable: 409,
  already_invoiced: 409,
  already_requested: 409,
};

export function refusal(code: DonationErrorCode, details?: object): HttpError {
  return new HttpError(STATUS[code], code, details);
}

/** For a call to a provider that the donor is waiting for. */
export function providerUnavailable(error: unknown): never {
  console.error(error);
  throw refusal('provider_unavailable');
}
