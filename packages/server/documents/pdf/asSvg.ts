import { logo } from '@arbolitos/content-loader/generated/brand/logo.ts';
import { brand } from '@arbolitos/content-loader/generated/brand/tokens.ts';
import { escapeHtml } from '../escapeHtml.ts';
import { hexOf, PAGE, type Box, type Group, type Mark, type Page, type Size } from './drawing.ts';
import { openFace } from './fonts.ts';

const imageAsSvg = (href: string, { x, y, width, height }: Box): string =>
  `<image x="${x}" y="${y}" width="${width}" height="${height}" href="${escapeHtml(href)}"/>`;

function groupAsSvg({ marks, clip, move }: Group): string {
  const transform = move ? ` transform="translate(${move.x} ${move.y}) scale(${move.scale})"` : '';
  const moved = `<g${transform}>${marks.map(markAsSvg).join('')}</g>`;
  if (!clip) return moved;
  const id = clip.replaceAll(' ', '_');
  return `<clipPath id="${id}"><path d="${clip}"/></clipPath><g clip-path="url(#${id})">${moved}</g>`;
}

function markAsSvg(mark: Mark): string {
  if ('logo' in mark) return imageAsSvg(logo.src, mark.logo);
  if ('picture' in mark) return imageAsSvg(mark.picture, mark.box);
  if ('marks' in mark) return groupAsSvg(mark);
  if ('path' in mark) {
    const stroke = mark.stroke
      ? ` stroke="${hexOf(mark.stroke.color, brand.color)}" stroke-width="${mark.stroke.width}"${mark.stroke.hasRoundJoins ? ' stroke-linejoin="round"' : ''}`
      : '';
    return `<path d="${mark.path}" fill="${mark.fill ? hexOf(mark.fill, brand.color) : 'none'}"${stroke}/>`;
  }
  const { size, pieces } = mark.line;
  const glyphs = pieces.flatMap((piece) => {
    const scale = size / openFace(piece.face).font.unitsPerEm;
    return piece.glyphs.map(({ glyph, x, y }) => {
      const transform = `matrix(${scale} 0 0 ${-scale} ${mark.x + piece.x + x * size} ${mark.y - y * size})`;
      return `<path transform="${transform}" d="${glyph.path.toSVG()}"/>`;
    });
  });
  return `<g fill="${hexOf(mark.color, brand.color)}">${glyphs.join('')}</g>`;
}

/** A preview with the PDF's own outlines, for where no PDF viewer is at hand. A picture's name is its address. */
export function asSvg(page: Page, { width, height }: Size = PAGE): string {
  const viewBox = `0 0 ${width} ${height}`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}">${page.map(markAsSvg).join('')}</svg>`;
}
