import { giftPath } from '@arbolitos/domain/donations/links.ts';
import { z } from 'zod';
import { nullable } from 'zod/mini';
import { askSql } from '../core/callSql.ts';
import type { Handler } from '../core/dependencies.ts';
import { languageField } from '../core/fields.ts';
import { readJson } from '../core/http.ts';
import { renderCertificate } from '../documents/certificate.ts';
import { certificateRow } from '../documents/shapes.ts';
import { receiptRequest, requireDonation } from './donationRow.ts';
import { projectName } from './projects.ts';
import { refusal } from './refusal.ts';

const certificateRequest = receiptRequest.extend({
  paymentNumber: z.int32().positive().optional(),
  language: languageField,
});

/** A POST, so that the token is in no address and hence in no log. */
export const certificate: Handler = async (request, dependencies) => {
  const { receiptToken, paymentNumber, language } = await readJson(request, certificateRequest);
  const row = await askSql(
    dependencies,
    'donation_certificate',
    { token: receiptToken, payment_number: paymentNumber },
    nullable(certificateRow),
  );
  if (!row) {
    await requireDonation(dependencies, { token: receiptToken });
    throw refusal('not_paid');
  }

  const { projectSlug, giftToken, ...facts } = row;
  const pdf = await renderCertificate({
    ...facts,
    language,
    projectName: projectName(projectSlug, language),
    giftUrl: dependencies.config.siteUrl + giftPath(language, giftToken),
  });
  return new Response(new Uint8Array(pdf), {
    headers: {
      'Content-Type': 'application/pdf',
      'Content-Disposition': `attachment; filename="${facts.confirmationId}.pdf"`,
      'Cache-Control': 'no-store',
    },
  });
};
