// Storybook's Brand panel runs this in a browser too, where there is no Buffer.
import { create, type Font } from 'fontkit';

/** A font without these would write Spanish in two typefaces. */
const NEEDED_LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789áéíóúüñÁÉÍÓÚÑ¿¡';
const MOST_MEGABYTES = 20;

/** fontkit reads ten bytes of a blank glyph, which are not there when that glyph ends the file. */
export function padded(bytes: Uint8Array): Uint8Array {
  const longer = new Uint8Array(bytes.length + 10);
  longer.set(bytes);
  return longer;
}

export const openFont = (bytes: Uint8Array): Font => create(padded(bytes) as Buffer) as Font;

/** Why a file cannot be a brand's font, if it cannot. */
export function faultOfFont(bytes: Uint8Array, name: string): string | undefined {
  if (bytes.length > MOST_MEGABYTES * 2 ** 20) return `${name} is larger than ${MOST_MEGABYTES} MB.`;
  try {
    const font = openFont(bytes);
    const missing = [...NEEDED_LETTERS].filter((letter) => !font.hasGlyphForCodePoint(letter.charCodeAt(0)));
    return missing.length > 0 ? `${name} lacks these letters: ${missing.slice(0, 20).join(' ')}` : undefined;
  } catch {
    return `${name} is not a font. Use a single .ttf, .otf, .woff or .woff2 file, out of its zip.`;
  }
}

/** A variable font's axes. A static font has none. */
export const axesOf = (bytes: Uint8Array): Font['variationAxes'] => openFont(bytes).variationAxes;

/** Every axis held at its default, but for the weight, which is held as near to `weight` as it goes, or left free. */
export function pinAxes(bytes: Uint8Array, weight?: number): Record<string, number> {
  return Object.fromEntries(
    Object.entries(axesOf(bytes)).flatMap(([tag, axis]) => {
      if (!axis) return [];
      if (tag !== 'wght') return [[tag, axis.default]];
      return weight ? [[tag, Math.min(axis.max, Math.max(axis.min, weight))]] : [];
    }),
  );
}

/** Every letter of a `unicode-range`. */
export function lettersIn(range: string): string {
  return range
    .split(', ')
    .flatMap((part) => {
      const [first = 0, last = first] = part
        .slice(2)
        .split('-')
        .map((digits) => parseInt(digits, 16));
      return Array.from({ length: last - first + 1 }, (_, index) => String.fromCodePoint(first + index));
    })
    .join('');
}

/** A page fetches a range's file only when it has such a letter. Where two have it, the later is used. */
export const RANGES = {
  latin: 'U+0000-00FF, U+0131, U+0152-0153, U+02BB-02BC, U+2000-206F, U+20AC, U+2122, U+2212',
  'latin-ext': 'U+0100-0130, U+0132-0151, U+0154-02BA, U+1E00-1E9F, U+1EF2-1EFF',
  // Spanish and English, which is all that most pages need.
  core:
    'U+0000-00A1, U+00A9-00AB, U+00AE, U+00B0, U+00B2-00B3, U+00B7, U+00BA-00BB, U+00BF, U+00C1, U+00C9, U+00CD, ' +
    'U+00D1, U+00D3, U+00D7, U+00DA, U+00DC, U+00E1, U+00E9, U+00ED, U+00F1, U+00F3, U+00FA, U+00FC, U+2000-206F, U+2212',
};
