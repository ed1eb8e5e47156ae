import { fileKindOf } from '@arbolitos/domain/desk/fileKind.ts';
import { plainPng } from '../desk/plainPng.ts';
import { withoutMetadata } from '../desk/withoutMetadata.ts';
import type { PictureFile } from '../documents/report/shapes.ts';

/** A PNG is decoded pixel by pixel, and a larger one would use up the time allowed. */
const PNG_LONGEST_SIDE = 1000;
/** Four channels of two bytes, and a few bytes more for each row. */
const PNG_MAX_PIXEL_BYTES = PNG_LONGEST_SIDE * (PNG_LONGEST_SIDE + 1) * 8;

/** Null, and reads no further, once the stream has given more than that. */
export async function readAtMost(
  stream: ReadableStream<Uint8Array>,
  maxBytes: number,
): Promise<Uint8Array | null> {
  const reader = stream.getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    size += chunk.value.length;
    if (size > maxBytes) return reader.cancel().then(() => null);
    chunks.push(chunk.value);
  }
  const whole = new Uint8Array(size);
  chunks.reduce((at, chunk) => (whole.set(chunk, at), at + chunk.length), 0);
  return whole;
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
  const bytes = plainPng(file, PNG_LONGEST_SIDE);
  return bytes && (await hasSoundPixels(bytes)) ? { kind, bytes } : undefined;
}
