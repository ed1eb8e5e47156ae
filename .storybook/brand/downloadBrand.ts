import { BUILT_IN_FONTS, type BrandChoices } from '@arbolitos/domain/brand/brand.ts';
import { brandFile } from '@arbolitos/domain/brand/brandFile.ts';
import { strToU8, zipSync } from 'fflate';
import { broughtFonts } from './trial.ts';

export const isFontFile = (font: string | undefined): font is string =>
  !!font && !BUILT_IN_FONTS.display.some((builtIn) => builtIn === font);

/** Downloads the brand file, in a zip if `content/brand/` lacks a font that it names. Gives the file's name. */
export async function downloadBrand(choices: BrandChoices, saved: BrandChoices): Promise<string> {
  const text = strToU8(brandFile(choices));
  const brought = await broughtFonts();
  const fonts = Object.values(choices.fonts)
    .filter(isFontFile)
    .filter((font) => !Object.values(saved.fonts).includes(font))
    .map((font) => {
      const bytes = brought[font];
      if (!bytes) throw new Error(`This browser no longer has ${font}. Choose its file again.`);
      return [font, bytes] as const;
    });

  const name = fonts.length > 0 ? 'brand.zip' : 'brand.yml';
  const bytes = fonts.length > 0 ? zipSync({ 'brand.yml': text, ...Object.fromEntries(fonts) }) : text;
  const href = URL.createObjectURL(new Blob([new Uint8Array(bytes)], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  return name;
}
