import type jsQR from 'jsqr';
import { drawWithin, withPicture } from '../../kit/pictures.ts';
import { DeskError } from '../../port/errors.ts';

/** A code reads best at some sizes only, depending on how near the camera was. */
const SIDES_TO_TRY = [900, 500, 1600];

export const loadReader = async (): Promise<typeof jsQR> => (await import('jsqr')).default;

/** The text of the QR code on a canvas. */
export async function readCodeOn(context: CanvasRenderingContext2D): Promise<string | undefined> {
  const read = await loadReader();
  const { data, width, height } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  // Tags are dark on light, and trying the reverse too would double the work.
  return read(data, width, height, { inversionAttempts: 'dontInvert' })?.data || undefined;
}

/** The text of the QR code in a photo. Refusal: `not_found`. */
export function readCodeIn(photo: Blob): Promise<string> {
  return withPicture(photo, async (picture) => {
    for (const side of SIDES_TO_TRY) {
      const context = drawWithin(picture, side);
      const text = await readCodeOn(context);
      context.canvas.width = 0;
      if (text) return text;
    }
    throw new DeskError('not_found');
  });
}
