import type { BrandChoices, BrandLogo } from '@arbolitos/domain/brand/brand.ts';
import sharp, { type Sharp } from 'sharp';
import type { ContentFolder } from '../ContentFolder.ts';
import { NOTICE, toJson } from '../modules.ts';
import { fileError } from '../problems.ts';
import { logoFileOf } from './readBrand.ts';

/** Every page carries the logo. A heavier drawing becomes a small picture, still sharp on a phone. */
const MOST_INLINE_BYTES = 3000;
const ON_PAGES = { width: 576, height: 120 };
/** For e-mails, which show no SVG, and for printing a certificate. */
const ON_DOCUMENTS = { width: 960, height: 240 };
const ICON_SIDE = 512;
const TAB_SIDE = 64;
/** A logo this much wider than tall is taken to spell the name, unless the brand file says otherwise. */
const WORDMARK_RATIO = 2;
const CLEAR = '#0000';

/** A drawing that is left as text compresses better than in Base64. */
const percentEncoded = (byte: string): string => `%${Buffer.from(byte, 'latin1').toString('hex')}`;

/** The logo as pages, e-mails, certificates and browser tabs need it. */
export async function logoFiles(
  choices: BrandChoices,
  folder: ContentFolder,
): Promise<{ logo: BrandLogo; files: Record<string, string | Buffer> }> {
  async function draw(file: string, convert: (picture: Sharp) => Sharp): Promise<Buffer> {
    // A drawing is rendered at the size asked for, whatever size it states.
    return convert(sharp(folder.bytes(file), { autoOrient: true }))
      .toBuffer()
      .catch((error: Error) => {
        throw fileError(file, `This picture cannot be read. Export it again. (${error.message.trim()})`);
      });
  }
  const inside = (box: object) => (picture: Sharp) => picture.resize({ ...box, fit: 'inside' });

  const file = logoFileOf(choices);
  const bytes = folder.bytes(file);
  const png = await draw(file, (picture) => inside(ON_DOCUMENTS)(picture).png());
  const { width, height } = await sharp(png).metadata();
  // Text in a drawing would be set in whichever fonts each visitor has.
  const staysDrawing = file.endsWith('.svg') && bytes.length <= MOST_INLINE_BYTES && !bytes.includes('<text');
  const src = staysDrawing
    ? `data:image/svg+xml,${bytes
        .toString('latin1')
        .trim()
        .replace(/[%#]|[^ -~]/g, percentEncoded)}`
    : `data:image/webp;base64,${(await draw(file, (picture) => inside(ON_PAGES)(picture).webp({ quality: 85 }))).toString('base64')}`;
  const showsName = choices.logo?.showsName ?? width >= WORDMARK_RATIO * height;
  const logo: BrandLogo = { src, width, height, showsName };

  const iconFile = choices.logo?.icon ? `brand/${choices.logo.icon}` : file;
  const icon = await draw(iconFile, (picture) =>
    picture.resize(ICON_SIDE, ICON_SIDE, { fit: 'contain', background: CLEAR }).png(),
  );
  const small = await sharp(icon).resize(TAB_SIDE).toBuffer();
  const files = {
    'icon.png': icon,
    'icon.svg': iconFile.endsWith('.svg')
      ? folder.bytes(iconFile)
      : `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><image width="1" height="1" href="data:image/png;base64,${small.toString('base64')}"/></svg>`,
    'logo.ts': `${NOTICE}\nimport type { BrandLogo } from '@arbolitos/domain/brand/brand.ts';\n\nexport const logo: BrandLogo = ${toJson(logo)};\n`,
    'logoPng.ts': `${NOTICE}\n/** In Base64. */\nexport const logoPng: string = '${png.toString('base64')}';\n`,
    'logo.png': png,
  };
  return { logo, files };
}
