/** Marks as a PDF's operators. They are written as text: an object for each letter and corner would use up the time allowed. */
import { brand } from '@arbolitos/content-loader/generated/brand/tokens.ts';
import { channelsOf } from '@arbolitos/domain/brand/contrast.ts';
import { drawSvgPath } from 'pdf-lib';
import { at, hexOf, type Paint, type PlacedText, type Shape } from './drawing.ts';
import { openFace, type Face } from './fonts.ts';
import type { Piece } from './typeset.ts';

const STEPS: Record<string, string> = { M: 'm', L: 'l', C: 'c', Z: 'h' };
const UNPAINTED = { x: 0, y: 0, scale: undefined, color: undefined, borderColor: undefined, borderWidth: 0 };

const colorOf = (paint: Paint): string =>
  channelsOf(hexOf(paint, brand.color))
    .map((channel) => (channel / 255).toFixed(4))
    .join(' ');

/** For a page whose y runs downwards. */
export function pathOperators(path: string): string {
  if (/^[MLCZ\d .-]*$/.test(path))
    return path.replace(
      /([MLCZ])([^MLCZ]*)/g,
      (_, step: string, numbers: string) => `${numbers} ${STEPS[step]}\n`,
    );
  // pdf-lib turns arcs and relative steps into plain ones. What else it writes would place and paint the path.
  const steps = drawSvgPath(path, UNPAINTED).map(String);
  return `${steps
    .slice(0, -2)
    .filter((step) => /(^| )[mlcvh]$/.test(step))
    .join('\n')}\n`;
}

export function shapeOperators({ path, fill, stroke }: Shape): string {
  const inside = fill ? `${colorOf(fill)} rg ` : '';
  const edge = stroke
    ? `${colorOf(stroke.color)} RG ${stroke.width} w ${stroke.hasRoundJoins ? 1 : 0} j `
    : '';
  return `${inside}${edge}${pathOperators(path)}${fill ? (stroke ? 'B' : 'f') : 'S'}`;
}

/** pdf-lib's own `drawText` neither kerns nor falls back to another font, so each glyph is placed here. */
export function textOperators(
  { line, x, y, color }: PlacedText,
  codesOf: (piece: Piece) => string[],
): string {
  const size = Number(line.size.toFixed(2));
  let shown = '';
  let run: { face: Face; y: number; pen: number } | undefined;
  for (const piece of line.pieces) {
    const codes = codesOf(piece);
    piece.glyphs.forEach((placed, index) => {
      const [left, baseline] = [x + piece.x + placed.x * line.size, y - placed.y * line.size];
      if (run?.face !== piece.face || run.y !== baseline) {
        shown += `${run ? '] TJ' : ''} /${piece.face} ${size} Tf 1 0 0 -1 ${at([left, baseline])} Tm [`;
        run = { face: piece.face, y: baseline, pen: left };
      }
      // In thousandths of an em, back from where the last glyph left the pen.
      const shift = Math.round(((run.pen - left) / size) * 1000) || 0;
      shown += `${shift || ''}<${codes[index]}>`;
      run.pen += (placed.glyph.advanceWidth / openFace(piece.face).font.unitsPerEm - shift / 1000) * size;
    });
  }
  return run ? `${colorOf(color)} rg BT${shown.replaceAll('><', '')}] TJ ET` : '';
}
