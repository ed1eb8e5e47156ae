import { fileKindOf } from '@arbolitos/domain/desk/fileKind.ts';
import { LOGO_LONGEST_SIDE } from '@arbolitos/domain/desk/limits.ts';
import { plainPng } from '../pictures/plainPng.ts';
import { withoutMetadata } from '../pictures/withoutMetadata.ts';
import type { PictureFile } from '../documents/report/shapes.ts';

/** Four channels of two bytes, and a few bytes more for each row. */
const PNG_MAX_PIXEL_BYTES = LOGO_LONGEST_SIDE * (LOGO_LONGEST_SIDE + 1) * 8;

/** Null, and reads no further, once the stream has given more than that. */
export async function readAtMost(
  stream: ReadableStream<Uint8Array>,
  maxBytes: number,
): Promise<Uint8Array | null> {
  const reader = stream.getReader();
  // One buffer, whose unused end takes no memory, rather than chunks and then their copy.
  const whole = new Uint8Array(maxBytes);
  let size = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    if (size + chunk.value.length > maxBytes) return reader.cancel().then(() => null);
    whole.set(chunk.value, size);
    size += chunk.value.length;
  }
  return whole.subarray(0, size);
}

/** pdf-lib may never finish reading pixels that are damaged, so the platform unpacks them first. */
async function hasSoundPixels(png: Uint8Array): Promise<boolean> {
  const view = new DataView(png.buffer, png.byteOffset, png.byteLength);
  const packed: BlobPart[] = [];
  for (let at = 8; at < png.length; at += 12 + view.getUint32(at))
    if (String.fromCharCode(...png.subarray(at + 4, at + 8)) === 'IDAT')
      packed.push(png.slice(at + 8, at + 8 + view.getUint32(at)));
  const pixels = new Blob(packed).stream().pipeThrough(new DecompressionStream('deflate'));
  return (await readAtMost(pixels, PNG_MAX_PIXEL_BYTES).catch(() => null)) !== null;
}

/** Without its metadata. Nothing if it is not a whole JPEG, or a whole and small PNG. */
export async function pictureFileOf(file: Uint8Array): Promise<PictureFile | undefined> {
  const kind = fileKindOf(file);
  if (kind === 'jpeg') {
    const bytes = withoutMetadata(file);
    return bytes ? { kind, bytes } : undefined;
  }
  if (kind !== 'png') return undefined;
  // A PNG is decoded pixel by pixel, so a larger one would use up the time allowed.
  const bytes = plainPng(file, LOGO_LONGEST_SIDE);
  return bytes && (await hasSoundPixels(bytes)) ? { kind, bytes } : undefined;
}
