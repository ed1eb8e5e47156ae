import { logoPng } from '@arbolitos/content-loader/generated/brand/logoPng.ts';
import { brand } from '@arbolitos/content-loader/generated/brand/tokens.ts';
import { channelsOf } from '@arbolitos/domain/brand/contrast.ts';
import {
  concatTransformationMatrix,
  LineJoinStyle,
  PDFOperator,
  PDFOperatorNames,
  popGraphicsState,
  pushGraphicsState,
  rgb,
  setFillingColor,
  setLineJoin,
} from 'pdf-lib';
import type { PDFDocument, PDFFont, PDFImage, PDFName, PDFPage, RGB } from 'pdf-lib';
import {
  at,
  hexOf,
  PAGE,
  ungrouped,
  type Group,
  type Mark,
  type Page,
  type Paint,
  type PlacedText,
  type Shape,
  type Size,
} from './drawing.ts';
import { fontkitForPdf, openFace, type Face } from './fonts.ts';
import type { Piece } from './typeset.ts';

function colorOf(paint: Paint): RGB {
  const [red = 0, green = 0, blue = 0] = channelsOf(hexOf(paint, brand.color)).map((channel) =>
    Number((channel / 255).toFixed(4)),
  );
  return rgb(red, green, blue);
}

function drawShape(sheet: PDFPage, { path, fill, stroke }: Shape): void {
  if (stroke?.hasRoundJoins) sheet.pushOperators(setLineJoin(LineJoinStyle.Round));
  sheet.drawSvgPath(path, {
    x: 0,
    y: sheet.getHeight(),
    ...(fill && { color: colorOf(fill) }),
    ...(stroke && { borderColor: colorOf(stroke.color), borderWidth: stroke.width }),
  });
  if (stroke?.hasRoundJoins) sheet.pushOperators(setLineJoin(LineJoinStyle.Miter));
}

const PATH_OPERATORS: Record<string, string> = { M: 'm', L: 'l', C: 'c', Z: 'h' };

/** pdf-lib can paint an SVG path, but not clip with one. */
function clipTo(path: string, pageHeight: number): PDFOperator {
  const steps = [...path.matchAll(/([MLCZ])([^MLCZ]*)/g)].map(([, command = '', numbers = '']) => {
    const upright = (numbers.match(/\S+/g) ?? []).map((number, index) =>
      index % 2 ? (pageHeight - Number(number)).toFixed(2) : number,
    );
    return [...upright, PATH_OPERATORS[command]].join(' ');
  });
  return PDFOperator.of(PDFOperatorNames.EndPath, [`${steps.join(' ')} W`]);
}

function drawGroup(sheet: PDFPage, { marks, clip, move }: Group, draw: (mark: Mark) => void): void {
  const height = sheet.getHeight();
  sheet.pushOperators(pushGraphicsState());
  if (clip) sheet.pushOperators(clipTo(clip, height));
  if (move) {
    const { x, y, scale } = move;
    sheet.pushOperators(concatTransformationMatrix(scale, 0, 0, scale, x, height - y - scale * height));
  }
  marks.forEach(draw);
  sheet.pushOperators(popGraphicsState());
}

/** pdf-lib's own `drawText` neither kerns nor falls back to another font, so each glyph is placed here. */
function drawText(
  sheet: PDFPage,
  { line, x, y, color }: PlacedText,
  nameOf: (face: Face) => PDFName | undefined,
  encode: (piece: Piece) => string[],
): void {
  const baseline = sheet.getHeight() - y;
  const shown = line.pieces.flatMap((piece, index) => {
    const codes = encode(piece);
    const glyphs = piece.glyphs.map((glyph, position) => {
      const place = at([x + piece.x + glyph.x * line.size, baseline + glyph.y * line.size]);
      return `1 0 0 1 ${place} Tm <${codes[position]}> Tj`;
    });
    const isSameFace = piece.face === line.pieces[index - 1]?.face;
    return isSameFace ? glyphs : [`${nameOf(piece.face)} ${line.size.toFixed(2)} Tf`, ...glyphs];
  });
  // Written as one string: an object for each of some 40,000 letters would use up the time allowed.
  const text = PDFOperator.of(PDFOperatorNames.EndText, [`BT ${shown.join('\n')}`]);
  sheet.pushOperators(setFillingColor(colorOf(color)), text);
}

export async function drawPdf(
  pdf: PDFDocument,
  pages: Page[],
  { size = PAGE, pictures }: { size?: Size; pictures?: Map<string, PDFImage> } = {},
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
  for (const page of pages) {
    const sheet = pdf.addPage([size.width, size.height]);
    const names = new Map(
      [...fonts].map(([face, font]) => [face, sheet.node.newFontDictionary(face, font.ref)]),
    );
    const draw = (mark: Mark): void => {
      if ('path' in mark) return drawShape(sheet, mark);
      if ('marks' in mark) return drawGroup(sheet, mark, draw);
      if ('line' in mark) return drawText(sheet, mark, (face) => names.get(face), encode);
      const [image, box] = 'logo' in mark ? [logo, mark.logo] : [pictures?.get(mark.picture), mark.box];
      if (image) sheet.drawImage(image, { ...box, y: size.height - box.y - box.height });
    };
    page.forEach(draw);
  }
}
