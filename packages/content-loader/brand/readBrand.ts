import {
  BUILT_IN_FONTS,
  COLOR_NAMES,
  CORNER_RADIUS,
  type BrandChoices,
  type Palette,
} from '@arbolitos/domain/brand/brand.ts';
import { contrastFaults, formatRatio } from '@arbolitos/domain/brand/contrastFaults.ts';
import { parseColor } from '@arbolitos/domain/brand/oklch.ts';
import { paletteOf } from '@arbolitos/domain/brand/palette.ts';
import { z } from 'zod';
import { checkSchema } from '../checkSchema.ts';
import type { ContentFolder } from '../ContentFolder.ts';
import { plainFields, readAs } from '../plainFields.ts';
import { fileError } from '../problems.ts';
import { splitSamples } from '../samples.ts';
import { faultOfFont } from './fontFile.ts';

export const BRAND_FILE = 'brand/brand.yml';
const DEFAULT_LOGO = 'logo.svg';

const { decimal, object, plain, yesNo } = plainFields;

export const logoFileOf = ({ logo }: BrandChoices): string => `brand/${logo?.file ?? DEFAULT_LOGO}`;

const color = plain.transform((typed, context) => {
  const hex = parseColor(typed);
  if (!hex)
    context.addIssue(`"${typed}" is not a solid colour. Write six digits or letters, like '#12372A'.`);
  return hex ?? z.NEVER;
});

const colors = object(Object.fromEntries(COLOR_NAMES.map((name) => [name, color.optional()])))
  .transform((all): Partial<Palette> => Object.fromEntries(Object.entries(all).filter(([, hex]) => hex)))
  .superRefine((chosen, context) => {
    const palette = paletteOf(chosen);
    for (const { name, pairs, near } of contrastFaults(chosen))
      for (const { front, back, ratio, needed } of pairs.slice(0, 1))
        context.addIssue({
          code: 'custom',
          path: [name],
          message:
            `${front} (${palette[front]}) on ${back} (${palette[back]}) is hard to read: its contrast is ` +
            `${formatRatio(ratio)}, and ${needed}:1 is needed. A near colour that passes is ${name}: '${near}'.`,
        });
  });

function schemaFor(folder: ContentFolder): z.ZodType<BrandChoices> {
  const file = (faultOf: (path: string) => string | undefined, otherwise = ''): z.ZodType<string> =>
    plain.superRefine((name, context) => {
      const path = `brand/${name}`;
      const fault = folder.has(path)
        ? faultOf(path)
        : `There is no file content/${path}. Check its name, capital letters included${otherwise}.`;
      if (fault) context.addIssue(fault);
    });
  const picture = file((path) =>
    folder.size(path) ? undefined : `content/${path} is not an SVG, PNG, JPEG or WebP picture.`,
  );
  const fontFile = (otherwise?: string): z.ZodType<string> =>
    file((path) => faultOfFont(folder.bytes(path), `content/${path}`), otherwise);
  const font = (builtIn: readonly [string, ...string[]]): z.ZodDefault<z.ZodType<string>> =>
    plain
      .transform(
        (typed, context) =>
          builtIn.find((name) => name.toLowerCase() === typed.normalize('NFKC').toLowerCase()) ??
          readAs(fontFile(`, or write ${builtIn.join(' or ')}`), typed, context),
      )
      .default(builtIn[0]);

  return object({
    colors: colors.default({}),
    fonts: object({
      display: font(BUILT_IN_FONTS.display),
      text: font(BUILT_IN_FONTS.text),
      textBold: fontFile().optional(),
    })
      .refine(({ text, textBold }) => !textBold || text !== BUILT_IN_FONTS.text[0], {
        path: ['textBold'],
        message: 'The built-in font has its own bold. Delete this line, or name your own file under "text".',
      })
      .prefault({}),
    cornerRadius: plain
      .transform((typed) => typed.replace(/\s*px$/i, ''))
      .pipe(decimal(0, CORNER_RADIUS.max) as z.ZodType<number, string>)
      .default(CORNER_RADIUS.default),
    logo: object({
      file: picture.optional(),
      showsName: yesNo.optional(),
      icon: picture.optional(),
    }).optional(),
  });
}

/** Content with no brand file has the default colours and fonts, and its own `logo.svg`. */
export function readBrand(folder: ContentFolder): BrandChoices {
  const schema = schemaFor(folder);
  const yaml = folder.has(BRAND_FILE) ? splitSamples(folder.yaml(BRAND_FILE)) : undefined;
  const choices = yaml?.data ? checkSchema(schema, yaml) : schema.parse({});
  const logo = logoFileOf(choices);
  if (!folder.has(logo)) throw fileError(logo, 'This file is missing.');
  if (!folder.size(logo)) throw fileError(logo, 'This is not an SVG picture with a size or a viewBox.');
  return choices;
}
