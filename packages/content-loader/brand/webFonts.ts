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
// Without Roboto, whose bold has other measures.
const ARIAL_BOLD = "local('Arial Bold'), local('Arial-BoldMT'), local('Liberation Sans Bold')";
const TIMES_BOLD =
  "local('Times New Roman Bold'), local('TimesNewRomanPS-BoldMT'), local('Liberation Serif Bold')";

/** In ems. */
type Heights = Record<'ascent' | 'descent' | 'lineGap', number>;

/** A system font, made `scale` times as large and given a web font's heights, so that text barely moves when the web font arrives. */
function standIn(source: string, scale: number, { ascent, descent, lineGap }: Heights): string {
  const share = (ems: number): string => `${((100 * ems) / scale).toFixed(1)}%`;
  return (
    `src:${source};size-adjust:${(100 * scale).toFixed(1)}%;ascent-override:${share(ascent)};` +
    `descent-override:${share(descent)};line-gap-override:${share(lineGap)}`
  );
}

const FRAUNCES: Heights = { ascent: 0.978, descent: 0.255, lineGap: 0 };
const NUNITO_SANS: Heights = { ascent: 1.011, descent: 0.353, lineGap: 0 };

// Each scale is the width of the sample site's Spanish and English text in our font, over that in its stand-in.
const BUILT_IN: Record<string, { from: string; file: string; weight: string; fallback: string[] }> = {
  // Headings use one weight, whose file is half the size of the variable one.
  Fraunces: {
    from: '@fontsource/fraunces',
    file: 'fraunces-RANGE-600-normal.woff2',
    weight: '100 900',
    fallback: [`font-weight:100 900;${standIn(TIMES_BOLD, 1.126, FRAUNCES)}`],
  },
  'Nunito Sans': {
    from: '@fontsource-variable/nunito-sans',
    file: 'nunito-sans-RANGE-wght-normal.woff2',
    weight: '200 1000',
    fallback: [
      standIn(ARIAL, 1.003, NUNITO_SANS),
      `font-weight:700;${standIn(ARIAL_BOLD, 0.972, NUNITO_SANS)}`,
      `font-weight:800;${standIn(ARIAL_BOLD, 1.003, NUNITO_SANS)}`,
    ],
  },
};

const SAMPLE = 'Plantemos árboles y cuidemos al planeta';
/** The width of that sample in Arial, in ems. */
const SAMPLE_IN_ARIAL = 18.23;

function fallbackFor(bytes: Buffer): string {
  const font = openFont(bytes);
  const inEms = (units: number): number => Math.abs(units) / font.unitsPerEm;
  const width = font.glyphsForString(SAMPLE).reduce((sum, { advanceWidth }) => sum + advanceWidth, 0);
  const heights = { ascent: inEms(font.ascent), descent: inEms(font.descent), lineGap: inEms(font.lineGap) };
  return standIn(ARIAL, inEms(width) / SAMPLE_IN_ARIAL, heights);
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
  const fallbacks = new Map<string, string[]>();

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
    fallbacks.set(fallback, [
      fallbackFor(await subsetFont(await file('latin'), SAMPLE, { targetFormat: 'sfnt' })),
    ]);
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
  for (const [family, standIns] of fallbacks)
    rules.push(...standIns.map((rule) => `font-family:'${family}';${rule}`));
  return { ...files, 'fonts.css': rules.map((rule) => `@font-face{${rule}}\n`).join('') };
}
