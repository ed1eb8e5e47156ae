import { organization } from '@arbolitos/content-loader/generated/organization.ts';
import { forestTitleOf } from '@arbolitos/domain/forests/title.ts';
import { LOCALES } from '@arbolitos/domain/language.ts';
import { PDFDocument, type PDFImage } from 'pdf-lib';
import { drawPdf } from './pdf/drawPdf.ts';
import { SHEET } from './report/blocks.ts';
import { layOutReport } from './report/layOutReport.ts';
import type { PictureFile, ReportData, ReportPictures, SizedPicture } from './report/shapes.ts';
import { periodOf, wordsOf } from './report/wording.ts';

/** A forest's impact report. Like the certificate, it brings fonts, so only the function that serves it imports it. */
export async function renderReport(
  data: ReportData,
  files: ReportPictures<PictureFile>,
): Promise<Uint8Array<ArrayBuffer>> {
  const { language, forest, today } = data;
  const pdf = await PDFDocument.create({ updateMetadata: false });
  pdf.setTitle(`${wordsOf(data).title}: ${forestTitleOf(forest, language)}`, { showInWindowTitleBar: true });
  pdf.setSubject(periodOf(data));
  pdf.setAuthor(organization[language].legalName);
  pdf.setLanguage(LOCALES[language]);
  // Noon in Mexico City, so that most viewers show the day that the cover does.
  pdf.setCreationDate(new Date(`${today}T18:00:00Z`));

  const pictures = new Map<string, PDFImage>();
  async function embed(file?: PictureFile): Promise<SizedPicture | undefined> {
    const image = await (
      file && (file.kind === 'png' ? pdf.embedPng(file.bytes) : pdf.embedJpg(file.bytes))
    )?.catch(() => undefined);
    if (!image?.width || !image.height) return undefined;
    const name = String(pictures.size);
    pictures.set(name, image);
    return { name, width: image.width, height: image.height };
  }
  const embedded: ReportPictures = {
    logo: await embed(files.logo),
    cover: await embed(files.cover),
    photos: [],
  };
  for (const photo of files.photos) {
    const picture = await embed(photo.picture);
    if (picture) embedded.photos.push({ ...photo, picture });
  }

  await drawPdf(pdf, layOutReport(data, embedded), { size: SHEET, pictures });
  return (await pdf.save()) as Uint8Array<ArrayBuffer>;
}
