import { organization } from '@arbolitos/content-loader/generated/organization.ts';
import { certificateWords } from '@arbolitos/content-loader/generated/words/certificate.ts';
import { LOCALES } from '@arbolitos/domain/language.ts';
import { PDFDocument } from 'pdf-lib';
import { drawPdf } from './pdf/drawPdf.ts';
import { layOutCertificate } from './certificate/layOutCertificate.ts';
import type { CertificateData } from './shapes.ts';

/** The Certificado de Donación. It brings a megabyte of fonts, so only the function that serves it imports it. */
export async function renderCertificate(data: CertificateData): Promise<Uint8Array<ArrayBuffer>> {
  const { language, confirmationId, paidAt } = data;
  const pdf = await PDFDocument.create({ updateMetadata: false });
  pdf.setTitle(`${certificateWords[language].title} ${confirmationId}`, { showInWindowTitleBar: true });
  pdf.setAuthor(organization[language].legalName);
  pdf.setLanguage(LOCALES[language]);
  pdf.setCreationDate(new Date(paidAt));
  await drawPdf(pdf, layOutCertificate(data));
  return new Uint8Array(await pdf.save());
}
