import { COLOR_NAMES, DEFAULT_COLORS, type ColorName, type Palette } from './brand.ts';
import { shadesOf, toOklch } from './oklch.ts';
import { COLOR_PAIRS, passes, ratioOf, type ColorPair } from './pairs.ts';
import { LEADERS, paletteOf } from './palette.ts';

export interface ContrastFault {
  /** The chosen colour to change. */
  name: ColorName;
  /** Its pairs that fail, the worst first. None if it would fail only once another colour is mended. */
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

const touches = ({ front, back }: ColorPair, name: ColorName, chosen: Partial<Palette>): boolean =>
  sourceOf(front, chosen) === name || sourceOf(back, chosen) === name;

/** The choices that cannot stay. Putting one back to its default may show that another is at fault too. */
function culprits(chosen: Partial<Palette>): ColorName[] {
  const palette = paletteOf(chosen);
  const failing = COLOR_PAIRS.find((pair) => !passes(pair, palette));
  if (!failing) return [];
  const name = blame(failing, chosen, palette);
  const { [name]: blamed, ...others } = chosen;
  return blamed ? [name, ...culprits(others)] : [];
}

function nearestReadable(name: ColorName, color: string, others: Partial<Palette>): string {
  for (const shade of shadesOf(color)) {
    const palette = paletteOf({ ...others, [name]: shade });
    if (COLOR_PAIRS.every((pair) => passes(pair, palette))) return shade;
  }
  return DEFAULT_COLORS[name];
}

/** None when the brand is readable. Taking every `near` colour makes it so. */
export function contrastFaults(chosen: Partial<Palette>): ContrastFault[] {
  const palette = paletteOf(chosen);
  const failing = COLOR_PAIRS.filter((pair) => !passes(pair, palette))
    .map((pair) => ({ ...pair, ratio: ratioOf(pair, palette) }))
    .sort((a, b) => a.ratio - b.ratio);
  const blamed = culprits(chosen);
  const names = COLOR_NAMES.filter((name) => blamed.includes(name));
  // Each is mended among the colours that may stay and those mended before it.
  const mended: Partial<Palette> = {};
  for (const name of COLOR_NAMES) if (chosen[name] && !names.includes(name)) mended[name] = chosen[name];
  return names.map((name) => {
    const near = (mended[name] = nearestReadable(name, palette[name], mended));
    return { name, near, pairs: failing.filter((pair) => touches(pair, name, chosen)) };
  });
}

/** Rounded down, so that a failing 4.49 never reads as 4.5. */
export const formatRatio = (ratio: number): string => `${(Math.floor(ratio * 10) / 10).toFixed(1)}:1`;
