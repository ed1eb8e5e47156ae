import { logoPng } from '@arbolitos/content-loader/generated/brand/logoPng.ts';
import { PDFName, type PDFDocument, type PDFFont, type PDFImage, type PDFPage, type PDFRef } from 'pdf-lib';
import { at, PAGE, ungrouped, type Group, type Mark, type Page, type Size } from './drawing.ts';
import { fontkitForPdf, openFace, type Face } from './fonts.ts';
import { pathOperators, shapeOperators, textOperators } from './operators.ts';
import type { Piece } from './typeset.ts';

interface Sheets {
  size?: Size;
  pictures?: Map<string, PDFImage>;
}

/** The platform's compression takes a fraction of the time of pdf-lib's. */
async function contentStream(pdf: PDFDocument, operators: string): Promise<PDFRef> {
  const packed = new Response(new Blob([operators]).stream().pipeThrough(new CompressionStream('deflate')));
  const bytes = new Uint8Array(await packed.arrayBuffer());
  return pdf.context.register(pdf.context.stream(bytes, { Filter: 'FlateDecode' }));
}

export async function drawPdf(
  pdf: PDFDocument,
  pages: Page[],
  { size = PAGE, pictures }: Sheets = {},
): Promise<void> {
  pdf.registerFontkit(fontkitForPdf);
  const used = ungrouped(pages.flat()).flatMap((mark) =>
    'line' in mark ? mark.line.pieces.map(({ face }) => face) : [],
  );
  const fonts = new Map<Face, PDFFont>();
  for (const face of new Set(used))
    fonts.set(face, await pdf.embedFont(openFace(face).bytes, { subset: true }));

  const encoded = new Map<string, string[]>();
  const encode = ({ face, text }: Piece): string[] => {
    const key = `${face} ${text}`;
    const glyphs = encoded.get(key) ?? fonts.get(face)?.encodeText(text).asString().match(/.{4}/g) ?? [];
    encoded.set(key, glyphs);
    return glyphs;
  };
  const logo = await pdf.embedPng(logoPng);

  function groupOperators({ marks, clip, move }: Group, sheet: PDFPage): string {
    const clipped = clip ? `${pathOperators(clip)}W n ` : '';
    const moved = move ? `${move.scale} 0 0 ${move.scale} ${at([move.x, move.y])} cm ` : '';
    return `q ${clipped}${moved}${marks.map((mark) => operatorsOf(mark, sheet)).join('\n')} Q`;
  }

  function operatorsOf(mark: Mark, sheet: PDFPage): string {
    if ('path' in mark) return shapeOperators(mark);
    if ('line' in mark) return textOperators(mark, encode);
    if ('marks' in mark) return groupOperators(mark, sheet);
    const [image, { x, y, width, height }] =
      'logo' in mark ? [logo, mark.logo] : [pictures?.get(mark.picture), mark.box];
    if (!image) return '';
    return `q ${at([width, 0])} ${at([0, -height])} ${at([x, y + height])} cm ${sheet.node.newXObject('Image', image.ref)} Do Q`;
  }

  for (const page of pages) {
    const sheet = pdf.addPage([size.width, size.height]);
    for (const [face, font] of fonts) sheet.node.setFontDictionary(PDFName.of(face), font.ref);
    // A PDF's y runs upwards.
    const operators = [
      `q 1 0 0 -1 0 ${size.height} cm`,
      ...page.map((mark) => operatorsOf(mark, sheet)),
      'Q',
    ];
    sheet.node.addContentStream(await contentStream(pdf, operators.join('\n')));
  }
}
