import type { BrandChoices } from '@arbolitos/domain/brand/brand.ts';
import { familiesOf } from '@arbolitos/domain/brand/brandTokens.ts';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import subsetFont from 'subset-font';
import type { ContentFolder } from '../ContentFolder.ts';
import { axesOf, lettersIn, openFont, pinAxes, RANGES } from './fontFile.ts';

type Range = keyof typeof RANGES;
type Files = Record<string, string | Buffer>;

interface WebFace {
  /** The start of its files' names. */
  name: string;
  family: string;
  weight: string;
  file: (range: Range) => Buffer | Promise<Buffer>;
}

export const packaged = (file: string): Buffer => readFileSync(createRequire(__filename).resolve(file));

const ARIAL = "local('Arial'), local('Liberation Sans'), local('Roboto')";

const BUILT_IN: Record<string, { from: string; file: string; weight: string; fallback: string }> = {
  // Headings use one weight, whose file is half the size of the variable one.
  Fraunces: {
    from: '@fontsource/fraunces',
    file: 'fraunces-RANGE-600-normal.woff2',
    weight: '100 900',
    fallback:
      "font-weight:100 900;src:local('Times New Roman Bold'), local('TimesNewRomanPS-BoldMT'), local('Liberation Serif Bold');" +
      'size-adjust:114%;ascent-override:85.8%;descent-override:22.4%;line-gap-override:0%',
  },
  'Nunito Sans': {
    from: '@fontsource-variable/nunito-sans',
    file: 'nunito-sans-RANGE-wght-normal.woff2',
    weight: '200 1000',
    fallback: `src:${ARIAL};size-adjust:101.4%;ascent-override:99.7%;descent-override:34.8%;line-gap-override:0%`,
  },
};

const SAMPLE = 'Plantemos árboles y cuidemos al planeta';
/** The width of that sample in Arial, in ems. */
const SAMPLE_IN_ARIAL = 18.23;

/** Arial scaled to a font's measures, so that text barely moves when the font arrives. */
function fallbackFor(bytes: Buffer): string {
  const font = openFont(bytes);
  const width = font.glyphsForString(SAMPLE).reduce((sum, { advanceWidth }) => sum + advanceWidth, 0);
  const scale = width / font.unitsPerEm / SAMPLE_IN_ARIAL;
  const share = (units: number): string =>
    `${((100 * Math.abs(units)) / font.unitsPerEm / scale).toFixed(1)}%`;
  return (
    `src:${ARIAL};size-adjust:${(100 * scale).toFixed(1)}%;ascent-override:${share(font.ascent)};` +
    `descent-override:${share(font.descent)};line-gap-override:${share(font.lineGap)}`
  );
}

/** Cut to the letters that pages use, since a whole font can outweigh the page. */
const cut =
  (bytes: Buffer, weight?: number) =>
  (range: Range): Promise<Buffer> =>
    subsetFont(bytes, lettersIn(RANGES[range]), {
      targetFormat: 'woff2',
      variationAxes: pinAxes(bytes, weight),
    });

/** The style sheet of the brand's two fonts, and the files that it names, with the built-in fonts' licences. */
export async function webFonts({ fonts }: BrandChoices, folder: ContentFolder): Promise<Files> {
  const files: Files = {};
  const faces: WebFace[] = [];
  const fallbacks = new Map<string, string>();

  for (const role of ['display', 'text'] as const) {
    const { own: family, fallback } = familiesOf(fonts[role], role);
    const builtIn = BUILT_IN[fonts[role]];
    if (builtIn) {
      const { from, file, weight } = builtIn;
      const whole = (range: Range): Buffer => packaged(`${from}/files/${file.replace('RANGE', range)}`);
      faces.push({
        name: role,
        family,
        weight,
        file: (range) => (range === 'core' ? cut(whole('latin'))(range) : whole(range)),
      });
      fallbacks.set(fallback, builtIn.fallback);
      files[`${from.split('/')[1]}-LICENSE.txt`] = packaged(`${from}/LICENSE`);
      continue;
    }
    const bytes = folder.bytes(`brand/${fonts[role]}`);
    const { wght } = axesOf(bytes);
    const textWeight = wght ? `${wght.min} ${wght.max}` : '400';
    const [weight, file] = role === 'display' ? ['100 900', cut(bytes, 600)] : [textWeight, cut(bytes)];
    faces.push({ name: role, family, weight, file });
    fallbacks.set(
      fallback,
      fallbackFor(await subsetFont(await file('latin'), SAMPLE, { targetFormat: 'sfnt' })),
    );
    if (role === 'text' && fonts.textBold)
      faces.push({
        name: 'text-bold',
        family,
        weight: '600 1000',
        file: cut(folder.bytes(`brand/${fonts.textBold}`), 700),
      });
  }

  const rules: string[] = [];
  const declared = new Set<string>();
  for (const { name, family, weight, file } of faces) {
    // A font that has both roles is fetched once.
    const isRepeated = declared.has(family + weight);
    declared.add(family + weight);
    for (const range of Object.keys(RANGES) as Range[]) {
      files[`${name}-${range}.woff2`] = await file(range);
      if (isRepeated) continue;
      const source = `url('./${name}-${range}.woff2') format('woff2')`;
      rules.push(
        `font-family:'${family}';font-weight:${weight};font-display:swap;src:${source};unicode-range:${RANGES[range]}`,
      );
    }
  }
  for (const [family, rule] of fallbacks) rules.push(`font-family:'${family}';${rule}`);
  return { ...files, 'fonts.css': rules.map((rule) => `@font-face{${rule}}\n`).join('') };
}
