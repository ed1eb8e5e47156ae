import { faultOfFont } from '../../packages/content-loader/brand/fontFile.ts';
import { broughtFonts, keepFonts } from './trial.ts';

const areEqual = (a: Uint8Array, b: Uint8Array): boolean =>
  a.length === b.length && a.every((byte, position) => byte === b[position]);

/** Checks a font file as the content check will, and keeps it. Gives it a plain name that no other font has. */
export async function bringFont(file: File, taken: string[]): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const fault = faultOfFont(bytes, file.name);
  if (fault) throw new Error(fault);
  await new FontFace('Probe', bytes).load().catch(() => {
    throw new Error(`Browsers cannot read ${file.name}. Download it again from its maker.`);
  });

  const files = await broughtFonts();
  const [known] = Object.entries(files).find(([, other]) => areEqual(bytes, other)) ?? [];
  if (known) return known;

  const [, stem = '', ending = '.ttf'] = /^(.*?)(\.(?:ttf|otf|woff2?))?$/.exec(file.name.toLowerCase()) ?? [];
  const words = stem
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .match(/[a-z\d]+/g) ?? ['font'];
  const used = [...taken, ...Object.keys(files)].map((other) => other.toLowerCase());
  let name = words.join('-') + ending;
  for (let copy = 2; used.includes(name); copy++) name = [...words, copy].join('-') + ending;
  await keepFonts({ ...files, [name]: bytes }).catch(() => {
    throw new Error('This browser would not store the font. Try a window that is not private.');
  });
  return name;
}
