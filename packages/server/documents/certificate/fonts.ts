import { certificateFonts } from '@arbolitos/content-loader/generated/brand/certificateFonts.ts';
import fontkit, { type Font } from '@pdf-lib/fontkit';
import { decodeFromBase64 } from 'pdf-lib';

export type Face = keyof typeof certificateFonts;

const opened = new Map<Face, { bytes: Uint8Array; font: Font }>();

/** On first use, since most certificates never need the large fallback. */
export function openFace(face: Face): { bytes: Uint8Array; font: Font } {
  let entry = opened.get(face);
  if (!entry) {
    const bytes = decodeFromBase64(certificateFonts[face]);
    entry = { bytes, font: fontkit.create(bytes) };
    opened.set(face, entry);
  }
  return entry;
}
