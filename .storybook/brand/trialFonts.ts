import frauncesUrl from '@fontsource/fraunces/files/fraunces-latin-600-normal.woff2?url';
import nunitoSansUrl from '@fontsource-variable/nunito-sans/files/nunito-sans-latin-wght-normal.woff2?url';
import { axesOf, pinAxes } from '../../packages/content-loader/brand/fontFile.ts';
import { broughtFonts, type Trial } from './trial.ts';

export interface Face {
  bytes: Uint8Array<ArrayBuffer>;
  descriptors: FontFaceDescriptors & { variationSettings?: string };
}

const BUILT_IN: Record<string, { url: string; weight: string }> = {
  Fraunces: { url: frauncesUrl, weight: '100 900' },
  'Nunito Sans': { url: nunitoSansUrl, weight: '200 1000' },
};

async function download(url: string): Promise<Face['bytes']> {
  const response = await fetch(url);
  if (!response.ok)
    throw new Error(`The trial's font ${url} is missing. Choose it again in the Brand panel.`);
  return new Uint8Array(await response.arrayBuffer());
}

/** With the weights and the axes that the content loader will give the file. */
async function faceOf(font: string, weight?: string): Promise<Face> {
  const builtIn = BUILT_IN[font];
  if (builtIn) return { bytes: await download(builtIn.url), descriptors: { weight: builtIn.weight } };
  const bytes = (await broughtFonts())[font] ?? (await download(`./content/brand/${encodeURI(font)}`));
  const { wght } = axesOf(bytes);
  const pinned = Object.entries(pinAxes(bytes)).map(([tag, value]) => `"${tag}" ${value}`);
  return {
    bytes,
    descriptors: {
      weight: weight ?? (wght ? `${wght.min} ${wght.max}` : '400'),
      variationSettings: pinned.join() || 'normal',
    },
  };
}

export function facesOf(
  { display, text, textBold }: Trial['fonts'],
  role: 'display' | 'text',
): Promise<Face[]> {
  if (role === 'display') return Promise.all([faceOf(display, '600')]);
  return Promise.all([faceOf(text), ...(textBold ? [faceOf(textBold, '700')] : [])]);
}
