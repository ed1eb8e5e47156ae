import { logoPng } from '@arbolitos/content-loader/generated/brand/logoPng.ts';
import { brand } from '@arbolitos/content-loader/generated/brand/tokens.ts';
import { channelsOf } from '@arbolitos/domain/brand/contrast.ts';
import { PDFOperator, PDFOperatorNames, rgb, setFillingColor } from 'pdf-lib';
import type { PDFDocument, PDFFont, PDFName, PDFPage, RGB } from 'pdf-lib';
import { at, hexOf, PAGE, type Page, type Paint, type PlacedText, type Shape } from './drawing.ts';
import { fontkitForPdf, openFace, type Face } from './fonts.ts';
import type { Piece } from './typeset.ts';

function colorOf(paint: Paint): RGB {
  const [red = 0, green = 0, blue = 0] = channelsOf(hexOf(paint, brand.color)).map((channel) =>
    Number((channel / 255).toFixed(4)),
  );
  return rgb(red, green, blue);
}

function drawShape(sheet: PDFPage, { path, fill, stroke }: Shape): void {
  sheet.drawSvgPath(path, {
    x: 0,
    y: PAGE.height,
    ...(fill && { color: colorOf(fill) }),
    ...(stroke && { borderColor: colorOf(stroke.color), borderWidth: stroke.width }),
  });
}

/** pdf-lib's own `drawText` neither kerns nor falls back to another font, so each glyph is placed here. */
function drawText(
  sheet: PDFPage,
  { line, x, y, color }: PlacedText,
  nameOf: (face: Face) => PDFName | undefined,
  encode: (piece: Piece) => string[],
): void {
  const shown = line.pieces.flatMap((piece, index) => {
    const codes = encode(piece);
    const glyphs = piece.glyphs.map((glyph, position) => {
      const place = at([x + piece.x + glyph.x * line.size, PAGE.height - y + glyph.y * line.size]);
      return `1 0 0 1 ${place} Tm <${codes[position]}> Tj`;
    });
    const isSameFace = piece.face === line.pieces[index - 1]?.face;
    return isSameFace ? glyphs : [`${nameOf(piece.face)} ${line.size.toFixed(2)} Tf`, ...glyphs];
  });
  // Written as one string: an object for each of some 40,000 letters would use up the time allowed.
  const text = PDFOperator.of(PDFOperatorNames.EndText, [`BT ${shown.join('\n')}`]);
  sheet.pushOperators(setFillingColor(colorOf(color)), text);
}

export async function drawPdf(pdf: PDFDocument, pages: Page[]): Promise<void> {
  pdf.registerFontkit(fontkitForPdf);
  const used = pages
    .flat()
    .flatMap((mark) => ('line' in mark ? mark.line.pieces.map(({ face }) => face) : []));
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
  for (const page of pages) {
    const sheet = pdf.addPage([PAGE.width, PAGE.height]);
    const names = new Map(
      [...fonts].map(([face, font]) => [face, sheet.node.newFontDictionary(face, font.ref)]),
    );
    for (const mark of page) {
      if ('path' in mark) drawShape(sheet, mark);
      else if ('logo' in mark)
        sheet.drawImage(logo, { ...mark.logo, y: PAGE.height - mark.logo.y - mark.logo.height });
      else drawText(sheet, mark, (face) => names.get(face), encode);
    }
  }
}
