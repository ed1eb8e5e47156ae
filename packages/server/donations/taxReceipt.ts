import { organization } from '@arbolitos/content-loader/generated/organization.ts';
import type { NewRow } from '@arbolitos/domain/database.ts';
import type { TaxRequests } from '@arbolitos/domain/donations/api.ts';
import { parseConfirmationId } from '@arbolitos/domain/donations/codes.ts';
import { parseRfc, taxProblems } from '@arbolitos/domain/donations/tax.ts';
import { taxRequests } from '@arbolitos/domain/tax/shapes.ts';
import { cleanLine } from '@arbolitos/domain/fields/text.ts';
import { TAX_REQUESTS_PER_HOUR } from '@arbolitos/domain/limits.ts';
import { z } from 'zod';
import * as mini from 'zod/mini';
import { askSql } from '../core/callSql.ts';
import type { Dependencies } from '../core/dependencies.ts';
import { languageField } from '../core/fields.ts';
import { HttpError, readJson } from '../core/http.ts';
import { enforceLimit, readLimitedForm } from '../core/rateLimit.ts';
import type { Action } from './action.ts';
import { receiptRequest, requireDonation } from './donationRow.ts';
import { refusal } from './refusal.ts';
import { emailField } from './startRequest.ts';

const line = z.string().transform(cleanLine);

const donationProof = z.union([
  receiptRequest.transform(({ receiptToken }) => ({ token: receiptToken })),
  z.object({ confirmationId: line, email: emailField }).transform(({ confirmationId, email }) => ({
    confirmation: parseConfirmationId(confirmationId) ?? '',
    mailbox: email,
  })),
]);

const taxReceiptRequest = z.object({
  donation: donationProof,
  language: languageField,
  rfc: line,
  legalName: line,
  postalCode: line,
  regime: line,
  use: line,
  coversRenewals: z.boolean().optional(),
});

const taxReceiptAnswer = mini.union([
  mini.object({ paymentCount: mini.number(), coversRenewals: mini.boolean() }),
  mini.object({
    refusal: mini.enum(['not_paid', 'not_invoiceable', 'already_invoiced', 'already_requested']),
  }),
]);

export const requestTaxReceipt: Action<'tax-receipt'> = async (request, dependencies) => {
  const limit = { bucket: 'tax-receipts', perHour: TAX_REQUESTS_PER_HOUR };
  const {
    donation,
    language,
    coversRenewals = true,
    ...details
  } = await readLimitedForm(request, dependencies, limit, taxReceiptRequest);
  // A token cannot be guessed, so its holder is not counted with the rest of their office.
  const subject = 'token' in donation ? donation.token : undefined;
  await enforceLimit(request, dependencies, { ...limit, subject });
  const fields = taxProblems(details);
  if (Object.keys(fields).length > 0) throw new HttpError(400, 'invalid', { fields });

  const { id } = await requireDonation(dependencies, donation);
  const columns: Partial<NewRow<'tax_receipts'>> = {
    rfc: parseRfc(details.rfc)?.rfc,
    legal_name: details.legalName,
    postal_code: details.postalCode,
    regime: details.regime,
    cfdi_use: details.use,
    language,
    notice_version: organization[language].privacyNoticeVersion,
  };
  const answer = await askSql(
    dependencies,
    'request_tax_receipt',
    {
      of_donation: id,
      details: { ...columns, covers_renewals: coversRenewals },
      may_replace: 'token' in donation,
    },
    taxReceiptAnswer,
  );
  if ('refusal' in answer) throw refusal(answer.refusal);
  return answer;
};

async function requestsAfter(
  sqlFunction: 'donation_tax_requests' | 'stop_standing_tax_details',
  request: Request,
  dependencies: Dependencies,
): Promise<TaxRequests> {
  const { receiptToken: token } = await readJson(request, receiptRequest);
  const made = await askSql(dependencies, sqlFunction, { token }, mini.nullable(taxRequests));
  if (!made) throw refusal('donation_not_found');
  return made;
}

export const readTaxRequests: Action<'tax-requests'> = (request, dependencies) =>
  requestsAfter('donation_tax_requests', request, dependencies);

export const stopTaxRenewals: Action<'stop-tax-renewals'> = (request, dependencies) =>
  requestsAfter('stop_standing_tax_details', request, dependencies);
