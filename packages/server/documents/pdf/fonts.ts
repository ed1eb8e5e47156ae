import { certificateFonts } from '@arbolitos/content-loader/generated/brand/certificateFonts.ts';
import { inflateSync } from 'fflate';
import { create, type Font } from 'fontkit';
import { decodeFromBase64, type PDFDocument } from 'pdf-lib';

export type Face = keyof typeof certificateFonts;

const openFont = (bytes: Uint8Array): Font => create(bytes as Parameters<typeof create>[0]) as Font;

const opened = new Map<Face, { bytes: Uint8Array; font: Font }>();

/** On first use, since most certificates never need the large fallback. */
export function openFace(face: Face): { bytes: Uint8Array; font: Font } {
  let entry = opened.get(face);
  if (!entry) {
    const bytes = inflateSync(decodeFromBase64(certificateFonts[face]));
    entry = { bytes, font: openFont(bytes) };
    opened.set(face, entry);
  }
  return entry;
}

/**
 * pdf-lib's own copy of fontkit loses letters of many fonts, with no error. The current one does not,
 * and differs only in giving a subset's bytes at once, where pdf-lib listens to a stream.
 */
export const fontkitForPdf = {
  create(bytes: Uint8Array) {
    const font = openFont(bytes);
    const subset = font.createSubset();
    const stream = {
      on(event: string, listener: (data?: Uint8Array) => void) {
        if (event === 'data') listener(subset.encode());
        if (event === 'end') listener();
        return stream;
      },
    };
    return Object.assign(font, { createSubset: () => Object.assign(subset, { encodeStream: () => stream }) });
  },
} as unknown as Parameters<PDFDocument['registerFontkit']>[0];
