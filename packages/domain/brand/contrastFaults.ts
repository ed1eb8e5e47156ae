import { COLOR_NAMES, DEFAULT_COLORS, type ColorName, type Palette } from './brand.ts';
import { shadesOf, toOklch } from './oklch.ts';
import { COLOR_PAIRS, passes, ratioOf, type ColorPair } from './pairs.ts';
import { LEADERS, paletteOf } from './palette.ts';

export interface ContrastFault {
  /** The chosen colour to change. */
  name: ColorName;
  /** The pairs that fail because of it, the worst first. */
  pairs: (ColorPair & { ratio: number })[];
  /** The nearest colour of its hue with which they pass. */
  near: string;
}

/** The choice that a colour comes from. */
const sourceOf = (name: ColorName, chosen: Partial<Palette>): ColorName =>
  chosen[name] ? name : (LEADERS[name] ?? name);

/** Of a pair's two choices, the one whose lightness has strayed further towards the other's. */
function blame({ front, back }: ColorPair, chosen: Partial<Palette>, palette: Palette): ColorName {
  const lightness = (colors: Palette, name: ColorName): number => toOklch(colors[name]).l;
  const towardsBack = Math.sign(lightness(DEFAULT_COLORS, back) - lightness(DEFAULT_COLORS, front));
  const strayed = (name: ColorName): number =>
    chosen[sourceOf(name, chosen)] ? lightness(palette, name) - lightness(DEFAULT_COLORS, name) : NaN;
  const [byFront, byBack] = [strayed(front) * towardsBack, -strayed(back) * towardsBack];
  return sourceOf(Number.isNaN(byFront) || byBack > byFront ? back : front, chosen);
}

function failingBecauseOf(name: ColorName, chosen: Partial<Palette>): ContrastFault['pairs'] {
  const palette = paletteOf(chosen);
  return COLOR_PAIRS.filter((pair) => !passes(pair, palette) && blame(pair, chosen, palette) === name)
    .map((pair) => ({ ...pair, ratio: ratioOf(pair, palette) }))
    .sort((a, b) => a.ratio - b.ratio);
}

/** None when the brand is readable. Taking every `near` colour makes it so. */
export function contrastFaults(chosen: Partial<Palette>): ContrastFault[] {
  const palette = paletteOf(chosen);
  const failing = COLOR_PAIRS.filter((pair) => !passes(pair, palette));
  const blamed = new Set(failing.map((pair) => blame(pair, chosen, palette)));
  const names = COLOR_NAMES.filter((name) => blamed.has(name));
  // Each is mended among the others' mended colours, or their default ones until their turn comes.
  const mended = { ...chosen, ...Object.fromEntries(names.map((name) => [name, DEFAULT_COLORS[name]])) };
  return names.map((name) => {
    mended[name] = nearestReadable(name, palette[name], mended);
    return { name, pairs: failingBecauseOf(name, chosen), near: mended[name] };
  });
}

function nearestReadable(name: ColorName, color: string, others: Partial<Palette>): string {
  const isTouched = (each: ColorName): boolean => sourceOf(each, others) === name;
  const pairs = COLOR_PAIRS.filter(({ front, back }) => isTouched(front) || isTouched(back));
  for (const shade of shadesOf(color)) {
    const palette = paletteOf({ ...others, [name]: shade });
    if (pairs.every((pair) => passes(pair, palette))) return shade;
  }
  return DEFAULT_COLORS[name];
}

/** Rounded down, so that a failing 4.49 never reads as 4.5. */
export const formatRatio = (ratio: number): string => `${(Math.floor(ratio * 10) / 10).toFixed(1)}:1`;
