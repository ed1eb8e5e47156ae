const START_OF_SCAN = 0xda;
const END_OF_IMAGE = 0xd9;
const START_OF_FRAME = [0xc0, 0xc1, 0xc2];
/** Exif and XMP, IPTC, and comments. */
const METADATA = [0xe1, 0xed, 0xfe];

/** A JPEG without the segments that say where, when and by whom it was taken. Null if it is no whole JPEG. */
export function withoutMetadata(jpeg: Uint8Array): Uint8Array | null {
  const kept = new Uint8Array(jpeg.length);
  let size = 0;
  const keep = (from: number, to: number): void => {
    kept.set(jpeg.subarray(from, to), size);
    size += to - from;
  };

  keep(0, 2);
  let hasFrame = false;
  for (let at = 2; jpeg[at] === 0xff;) {
    const [marker = 0, high = 0, low = 0] = jpeg.subarray(at + 1, at + 4);
    if (marker === START_OF_SCAN) {
      // Phones append more after the end of the picture: a video, or a second picture with its own Exif.
      let end = jpeg.indexOf(END_OF_IMAGE, at);
      while (end >= 0 && jpeg[end - 1] !== 0xff) end = jpeg.indexOf(END_OF_IMAGE, end + 1);
      if (!hasFrame || end < 0) return null;
      keep(at, end + 1);
      return size === jpeg.length ? kept : kept.slice(0, size);
    }
    const next = at + 2 + high * 256 + low;
    if (next > jpeg.length) return null;
    hasFrame ||= START_OF_FRAME.includes(marker);
    if (!METADATA.includes(marker)) keep(at, next);
    at = next;
  }
  return null;
}
