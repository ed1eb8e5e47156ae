import { contrastRatio } from '@arbolitos/domain/brand/contrast.ts';
import sharp from 'sharp';
import type { Box } from './overPictures.inPage.ts';

export type Point = [x: number, y: number];

const hexOf = (colour: number): string => `#${colour.toString(16).padStart(6, '0')}`;

/** Between two colours written as `0xRRGGBB`. */
export const contrastOf = (first: number, second: number): number =>
  contrastRatio(hexOf(first), hexOf(second));

/** A photograph of part of a page, read by the page's own coordinates. */
export class Pixels {
  private constructor(
    private readonly data: Buffer,
    private readonly area: Box,
  ) {}

  static async of(picture: Buffer, left = 0, top = 0): Promise<Pixels> {
    const { data, info } = await sharp(picture).removeAlpha().raw().toBuffer({ resolveWithObject: true });
    return new Pixels(data, { x: left, y: top, width: info.width, height: info.height });
  }

  /** As `0xRRGGBB`. All that lies outside is black. */
  at([x, y]: Point): number {
    const { width, height } = this.area;
    const [column, row] = [Math.floor(x) - this.area.x, Math.floor(y) - this.area.y];
    if (column < 0 || column >= width || row < 0 || row >= height) return 0;
    return this.data.readUIntBE((row * width + column) * 3, 3);
  }
}

/** The whole pixels inside a box. */
export function pointsIn({ x, y, width, height }: Box): Point[] {
  const points: Point[] = [];
  for (let row = Math.ceil(y); row + 1 <= y + height; row++)
    for (let column = Math.ceil(x); column + 1 <= x + width; column++) points.push([column, row]);
  return points;
}

/** The lowest contrast that a colour, with its opacity, has with any of these points. */
export function worstContrast(
  [red = 0, green = 0, blue = 0, alpha = 255]: number[],
  ground: Pixels,
  points: Point[],
): number {
  let worst = Infinity;
  for (const under of new Set(points.map((point) => ground.at(point)))) {
    const blend = (level: number, shift: number): number =>
      Math.round((level * alpha + ((under >> shift) & 255) * (255 - alpha)) / 255) << shift;
    worst = Math.min(worst, contrastOf(blend(red, 16) | blend(green, 8) | blend(blue, 0), under));
  }
  return worst;
}
