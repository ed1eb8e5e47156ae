import { certificateWords } from '@arbolitos/content-loader/generated/words/certificate.ts';
import { receiptWords } from '@arbolitos/content-loader/generated/words/receipt.ts';
import type { CertificateRequest } from '@arbolitos/domain/donations/api.ts';
import { giftPath } from '@arbolitos/domain/donations/links.ts';
import { DEFAULT_LANGUAGE } from '@arbolitos/domain/language.ts';
import { pathOf } from '@arbolitos/domain/routes.ts';
import { z } from 'zod';
import { nullable } from 'zod/mini';
import { pdfDownload, plainText } from '../core/browserAnswers.ts';
import { askSql } from '../core/callSql.ts';
import type { Dependencies, Handler } from '../core/dependencies.ts';
import { languageField } from '../core/fields.ts';
import { readJson } from '../core/http.ts';
import { renderCertificate } from '../documents/certificate.ts';
import { fill } from '../documents/fill.ts';
import { certificateRow } from '../documents/shapes.ts';
import { CERTIFICATE_LINK_MINUTES, openCertificateLink } from './certificateLink.ts';
import { receiptRequest, requireDonation } from './donationRow.ts';
import { projectName } from './projects.ts';
import { refusal } from './refusal.ts';

const certificateRequest = receiptRequest.extend({
  paymentNumber: z.int32().positive().optional(),
  language: languageField,
});

/** Null when the payment has no certificate. */
async function pdfResponse(
  { receiptToken, paymentNumber, language }: CertificateRequest,
  dependencies: Dependencies,
  fileName?: string,
): Promise<Response | null> {
  const row = await askSql(
    dependencies,
    'donation_certificate',
    { token: receiptToken, payment_number: paymentNumber },
    nullable(certificateRow),
  );
  if (!row) return null;

  const { projectSlug, giftToken, ...facts } = row;
  const pdf = await renderCertificate({
    ...facts,
    language,
    projectName: projectName(projectSlug, language),
    giftUrl: dependencies.config.siteUrl + giftPath(language, giftToken),
  });
  return pdfDownload(pdf, fileName ?? facts.confirmationId);
}

/** A POST, so that the token is in no address and hence in no log. */
const answerProgram: Handler = async (request, dependencies) => {
  const wanted = await readJson(request, certificateRequest);
  const pdf = await pdfResponse(wanted, dependencies);
  if (pdf) return pdf;
  await requireDonation(dependencies, { token: wanted.receiptToken });
  throw refusal('not_paid');
};

/** A person reads this answer, so it is never JSON. */
const answerBrowser: Handler = async (request, dependencies) => {
  const query = new URL(request.url).searchParams;
  const language = languageField.catch(DEFAULT_LANGUAGE).parse(query.get('language'));
  const { certificateFile, actions } = receiptWords[language];
  const explain = (reason: 'gone' | 'failed', status: number): Response =>
    plainText(
      fill(certificateWords[language].link[reason], {
        minutes: CERTIFICATE_LINK_MINUTES,
        button: actions.certificate,
        url: dependencies.config.siteUrl + pathOf('myGifts', language),
      }),
      status,
    );

  try {
    const opened = await openCertificateLink(query, dependencies);
    if (!opened) return explain('gone', 410);
    const name = certificateFile + (opened.paymentNumber > 1 ? `-${opened.paymentNumber}` : '');
    return (await pdfResponse({ ...opened, language }, dependencies, name)) ?? explain('gone', 410);
  } catch (error) {
    console.error(error);
    return explain('failed', 500);
  }
};

export const certificate: Handler = (request, dependencies) =>
  (request.method === 'GET' ? answerBrowser : answerProgram)(request, dependencies);
