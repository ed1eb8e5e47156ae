import { logo } from '@arbolitos/content-loader/generated/brand/logo.ts';
import { brand } from '@arbolitos/content-loader/generated/brand/tokens.ts';
import type { Palette } from '@arbolitos/domain/brand/brand.ts';
import { escapeHtml } from '../escapeHtml.ts';
import { hexOf, PAGE, type Mark, type Page } from './drawing.ts';
import { openFace } from './fonts.ts';

function markAsSvg(mark: Mark, palette: Palette): string {
  if ('logo' in mark) {
    const { x, y, width, height } = mark.logo;
    return `<image x="${x}" y="${y}" width="${width}" height="${height}" href="${escapeHtml(logo.src)}"/>`;
  }
  if ('path' in mark) {
    const stroke = mark.stroke
      ? ` stroke="${hexOf(mark.stroke.color, palette)}" stroke-width="${mark.stroke.width}"`
      : '';
    return `<path d="${mark.path}" fill="${mark.fill ? hexOf(mark.fill, palette) : 'none'}"${stroke}/>`;
  }
  const { size, pieces } = mark.line;
  const glyphs = pieces.flatMap((piece) => {
    const scale = size / openFace(piece.face).font.unitsPerEm;
    return piece.glyphs.map(({ glyph, x, y }) => {
      const transform = `matrix(${scale} 0 0 ${-scale} ${mark.x + piece.x + x * size} ${mark.y - y * size})`;
      return `<path transform="${transform}" d="${glyph.path.toSVG()}"/>`;
    });
  });
  return `<g fill="${hexOf(mark.color, palette)}">${glyphs.join('')}</g>`;
}

/** A preview with the PDF's own outlines, for where no PDF viewer is at hand. */
export function asSvg(page: Page, palette: Palette = brand.color): string {
  const viewBox = `0 0 ${PAGE.width} ${PAGE.height}`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}">${page.map((mark) => markAsSvg(mark, palette)).join('')}</svg>`;
}
