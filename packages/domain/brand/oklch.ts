import { clampChroma, formatHex, oklch, parse } from 'culori';

/** Lightness from 0 to 1, chroma, and hue in degrees, on scales that match what the eye sees. */
export interface Oklch {
  l: number;
  c: number;
  h: number;
}

export function toOklch(hex: string): Oklch {
  const { l = 0, c = 0, h = 0 } = oklch(hex) ?? {};
  return { l, c, h };
}

/** A colour that no screen shows loses chroma, and keeps its lightness and hue. */
export function toHex({ l, c, h }: Oklch): string {
  const shown = clampChroma({ mode: 'oklch', l: Math.min(1, Math.max(0, l)), c, h }, 'oklch');
  return formatHex(shown).toUpperCase();
}

/** Any way that CSS writes an opaque colour, or hex digits with no `#`, as `#RRGGBB`. */
export function parseColor(typed: string): string | undefined {
  const color = parse(
    typed
      .replace(/[‘’“”]/g, '')
      .trim()
      .toLowerCase(),
  );
  return color && (color.alpha ?? 1) === 1 ? formatHex(color).toUpperCase() : undefined;
}

/** The same hue, ever lighter and darker, the nearest first. */
export function* shadesOf(hex: string): Generator<string> {
  const color = toOklch(hex);
  for (let distance = 0.005; distance < 1; distance += 0.005)
    for (const l of [color.l - distance, color.l + distance])
      if (l >= 0 && l <= 1) yield toHex({ ...color, l });
}
