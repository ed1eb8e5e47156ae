export type FileKind = 'jpeg' | 'png' | 'webp' | 'gif' | 'heic' | 'pdf' | 'xml' | 'workbook' | 'other';

/** Tested on the first bytes, each read as one character. A workbook is any zip or old Office file. */
/* eslint-disable no-control-regex */
const SIGNATURES: [FileKind, RegExp][] = [
  ['jpeg', /^\xFF\xD8\xFF/],
  ['png', /^\x89PNG\r\n/],
  ['webp', /^RIFF[^]{4}WEBP/],
  ['gif', /^GIF8[79]a/],
  ['heic', /^[^]{4}ftyp(?:hei[cxms]|hev[cx]|m[is]f1)/],
  ['workbook', /^(?:PK\x03\x04|\xD0\xCF\x11\xE0)/],
  ['pdf', /^(?:\xEF\xBB\xBF)?\s*%PDF-\d/],
  ['xml', /^(?:\xEF\xBB\xBF)?\s*<(?:\?xml\s|(?:\w+:)?Comprobante\s)/],
];
/* eslint-enable no-control-regex */

/** By content: a file's name and declared type are whatever its sender says. */
export function fileKindOf(bytes: Uint8Array): FileKind {
  const start = String.fromCharCode(...bytes.subarray(0, 256));
  return SIGNATURES.find(([, signature]) => signature.test(start))?.[0] ?? 'other';
}

/** A PDF that was cut short lacks it. */
export function hasPdfEnding(bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(-4096)).includes('%%EOF');
}
