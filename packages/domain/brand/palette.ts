import { COLOR_NAMES, DEFAULT_COLORS, type ColorName, type Palette } from './brand.ts';
import { shadesOf, toHex, toOklch } from './oklch.ts';
import { COLOR_PAIRS, passes } from './pairs.ts';

/** The colour that each of the lesser ones follows, unless the brand chooses it too. */
export const LEADERS: Partial<Record<ColorName, ColorName>> = {
  white: 'paper',
  sand: 'paper',
  line: 'paper',
  sage: 'leaf',
  sky: 'leaf',
  night: 'forest',
  pine: 'forest',
  ink: 'forest',
  inkMuted: 'forest',
  stone: 'forest',
  mist: 'forest',
  lemonLight: 'lemon',
  clay: 'lemon',
  dangerLight: 'danger',
};

/** These are told from their leader by lightness, so they keep their distance. The rest keep their own lightness. */
const SHADES: ColorName[] = ['white', 'sand', 'line', 'night', 'pine'];
/** A tint that is stronger than the default one would shout. */
const MOST_CHROMA_GAIN = 1;

function follow(name: ColorName, leader: ColorName, chosen: string): string {
  if (chosen === DEFAULT_COLORS[leader]) return DEFAULT_COLORS[name];
  const [own, from, to] = [toOklch(DEFAULT_COLORS[name]), toOklch(DEFAULT_COLORS[leader]), toOklch(chosen)];
  return toHex({
    l: own.l + (SHADES.includes(name) ? to.l - from.l : 0),
    c: own.c * Math.min(MOST_CHROMA_GAIN, to.c / from.c),
    h: to.h,
  });
}

/** How far a colour that nobody chose may be moved to pass, in shades tried. Further, it would lose its role. */
const MOST_SHADES = 24;

/** All the colours: those chosen as they are, and the others in tune with them and readable where they can be. */
export function paletteOf(chosen: Partial<Palette>): Palette {
  const palette = { ...DEFAULT_COLORS, ...chosen };
  const followers = COLOR_NAMES.filter((name) => LEADERS[name] && !chosen[name]);
  for (const name of followers) {
    const leader = LEADERS[name] ?? name;
    palette[name] = follow(name, leader, palette[leader]);
  }
  for (const name of followers) {
    // Only what is drawn on top moves. A background stays where its leader puts it.
    const pairs = COLOR_PAIRS.filter(({ front }) => front === name);
    const fits = (color: string): boolean =>
      pairs.every((pair) => passes(pair, { ...palette, [name]: color }));
    if (fits(palette[name])) continue;
    let tried = 0;
    for (const shade of shadesOf(palette[name])) {
      if (++tried > MOST_SHADES) break;
      if (!fits(shade)) continue;
      palette[name] = shade;
      break;
    }
  }
  return palette;
}
