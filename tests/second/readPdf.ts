import { openFont } from '@arbolitos/content-loader/brand/fontFile.ts';
import { decodePDFRawStream, PDFDict, PDFDocument, PDFName, PDFRawStream } from 'pdf-lib';
import { extractImages, extractText, getDocumentProxy, getResolvedPDFJS } from 'unpdf';

async function embeddedFonts(bytes: Uint8Array) {
  const { context } = await PDFDocument.load(bytes);
  return context.enumerateIndirectObjects().flatMap(([, object]) => {
    const file = object instanceof PDFDict && object.lookup(PDFName.of('FontFile2'));
    if (!(file instanceof PDFRawStream)) return [];
    const font = openFont(decodePDFRawStream(file).decode());
    return [{ name: String((object as PDFDict).get(PDFName.of('FontName'))), font }];
  });
}

/** What a viewer finds in a PDF's first page. */
export async function readPdf(bytes: Uint8Array) {
  const pdf = await getDocumentProxy(new Uint8Array(bytes));
  const { OPS } = await getResolvedPDFJS();
  const { fnArray, argsArray } = await (await pdf.getPage(1)).getOperatorList();
  const setsColor = (index: number) => [OPS.setFillRGBColor, OPS.setStrokeRGBColor].includes(fnArray[index]);
  return {
    text:
      (await extractText(pdf, { mergePages: true })).text + JSON.stringify((await pdf.getMetadata()).info),
    colors: [...new Set(argsArray.filter((_, index) => setsColor(index)).map(([hex]) => hex.toUpperCase()))],
    pictures: await extractImages(pdf, 1),
    fonts: await embeddedFonts(bytes),
  };
}
