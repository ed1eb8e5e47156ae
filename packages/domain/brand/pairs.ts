import type { ColorName, Palette } from './brand.ts';
import { contrastRatio } from './contrast.ts';
import { surfaces } from './surfaces.ts';

export interface ColorPair {
  front: ColorName;
  back: ColorName;
  /** The contrast that WCAG asks of it. */
  needed: number;
}

const text = (front: ColorName, back: ColorName): ColorPair => ({ front, back, needed: 4.5 });
const FORM_BACKGROUNDS = ['paper', 'white', 'sand', 'sage'] as const;

/** Every two colours that the site, the e-mails or the certificate set one upon the other. */
export const COLOR_PAIRS: ColorPair[] = [
  ...Object.values(surfaces).flatMap((surface) =>
    [...new Set([surface.text, surface.heading, surface.muted, surface.accent])].map((front) =>
      text(front, surface.background),
    ),
  ),
  ...FORM_BACKGROUNDS.flatMap((back): ColorPair[] => [
    text('danger', back),
    text('clay', back),
    // The border of a field.
    { front: 'stone', back, needed: 3 },
  ]),
  text('forest', 'lemon'),
];

export const ratioOf = ({ front, back }: ColorPair, palette: Palette): number =>
  contrastRatio(palette[front], palette[back]);

export const passes = (pair: ColorPair, palette: Palette): boolean => ratioOf(pair, palette) >= pair.needed;
