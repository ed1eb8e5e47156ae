/** Of 255. A JPEG's white is a little uneven, which is no ink. */
const FAINTEST_INK = 12;

interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** The smallest box around all that shows on white paper. Null if nothing does. */
export function inkedBox({ data, width, height }: Pick<ImageData, 'data' | 'width' | 'height'>): Box | null {
  const channel = (at: number): number => data[at] ?? 0;
  let [left, top, right, bottom] = [width, height, -1, -1];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const at = (y * width + x) * 4;
      const darkness = 255 - Math.min(channel(at), channel(at + 1), channel(at + 2));
      if ((darkness * channel(at + 3)) / 255 < FAINTEST_INK) continue;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = y;
    }
  }
  return right < 0 ? null : { left, top, width: right - left + 1, height: bottom - top + 1 };
}
