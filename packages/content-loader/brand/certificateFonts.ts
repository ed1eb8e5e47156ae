import type { BrandChoices } from '@arbolitos/domain/brand/brand.ts';
import { deflateRawSync } from 'node:zlib';
import subsetFont from 'subset-font';
import type { ContentFolder } from '../ContentFolder.ts';
import { NOTICE } from '../modules.ts';
import { lettersIn, padded, pinAxes, RANGES } from './fontFile.ts';
import { packaged } from './webFonts.ts';

const FRAUNCES = '@expo-google-fonts/fraunces';
const NUNITO_SANS = '@expo-google-fonts/nunito-sans';
const LETTERS = lettersIn([...Object.values(RANGES), 'U+0300-036F, U+1EA0-1EF1'].join(', '));

/** A deployed function cannot read files, so the fonts of its PDFs reach it as a module, and count towards its size. */
export async function certificateFontsModule(
  { fonts }: BrandChoices,
  folder: ContentFolder,
): Promise<string> {
  async function cutDown(bytes: Buffer, weight: number): Promise<Uint8Array> {
    return padded(
      await subsetFont(bytes, LETTERS, { targetFormat: 'sfnt', variationAxes: pinAxes(bytes, weight) }),
    );
  }
  const own = (file: string, weight: number): Promise<Uint8Array> =>
    cutDown(folder.bytes(`brand/${file}`), weight);
  const nunitoSans = packaged(`${NUNITO_SANS}/600SemiBold/NunitoSans_600SemiBold.ttf`);
  const hasFraunces = fonts.display === 'Fraunces';
  const hasOwnText = fonts.text !== 'Nunito Sans';

  async function display(): Promise<Uint8Array> {
    if (hasFraunces) return packaged(`${FRAUNCES}/600SemiBold/Fraunces_600SemiBold.ttf`);
    return fonts.display === 'Nunito Sans' ? nunitoSans : own(fonts.display, 600);
  }
  /** A brand's own fonts bring no italic, so their plain text takes its place. */
  async function italic(): Promise<Uint8Array> {
    if (hasFraunces) return packaged(`${FRAUNCES}/400Regular_Italic/Fraunces_400Regular_Italic.ttf`);
    if (hasOwnText) return own(fonts.text, 400);
    return packaged(`${NUNITO_SANS}/400Regular_Italic/NunitoSans_400Regular_Italic.ttf`);
  }

  const faces = {
    display: await display(),
    italic: await italic(),
    body: hasOwnText ? await own(fonts.text, 600) : nunitoSans,
    // For a report's paragraphs.
    text: await (hasOwnText
      ? own(fonts.text, 400)
      : cutDown(packaged(`${NUNITO_SANS}/400Regular/NunitoSans_400Regular.ttf`), 400)),
    fallback: packaged('dejavu-fonts-ttf/ttf/DejaVuSans.ttf'),
  };
  const entries = Object.entries(faces).map(
    ([face, bytes]) => `  ${face}: '${deflateRawSync(bytes).toString('base64')}',\n`,
  );
  return `${NOTICE}\n/** Deflated, in Base64. */\nexport const certificateFonts = {\n${entries.join('')}};\n`;
}
