const SIGNATURE_BYTES = 8;
/** A chunk's length, type and checksum. */
const FRAME_BYTES = 12;
/** The header, palette, transparency, pixels and end. All else is text, dates, Exif or animation. */
const DRAWN = ['IHDR', 'PLTE', 'tRNS', 'IDAT', 'IEND'];

/** A PNG with only the chunks that draw it. Null if it is no whole PNG, or has a side over `longestSide`. */
export function plainPng(png: Uint8Array, longestSide: number): Uint8Array | null {
  const view = new DataView(png.buffer, png.byteOffset, png.byteLength);
  const kept = new Uint8Array(png.length);
  kept.set(png.subarray(0, SIGNATURE_BYTES));
  let size = SIGNATURE_BYTES;
  let hasPixels = false;

  for (let at = SIGNATURE_BYTES; at + FRAME_BYTES <= png.length;) {
    const next = at + FRAME_BYTES + view.getUint32(at);
    const type = String.fromCharCode(...png.subarray(at + 4, at + 8));
    if (next > png.length || (type === 'IHDR') !== (at === SIGNATURE_BYTES)) return null;
    if (type === 'IHDR') {
      const sides = next - at === FRAME_BYTES + 13 ? [view.getUint32(at + 8), view.getUint32(at + 12)] : [0];
      if (sides.some((side) => side < 1 || side > longestSide)) return null;
    }
    if (DRAWN.includes(type)) {
      kept.set(png.subarray(at, next), size);
      size += next - at;
    }
    hasPixels ||= type === 'IDAT';
    if (type === 'IEND') return hasPixels ? kept.slice(0, size) : null;
    at = next;
  }
  return null;
}
