import { PHOTO_MAX_BYTES } from '@arbolitos/domain/desk/limits.ts';
import { preparePicture } from '../../kit/pictures.ts';

export const PHOTO_FIELD = { kind: 'file', accept: 'image/*', optional: true, max: PHOTO_MAX_BYTES } as const;

/** One at a time, since a phone cannot hold several open photos. */
export async function preparePhotos(files: File[] = []): Promise<Blob[]> {
  const jpegs: Blob[] = [];
  for (const file of files) jpegs.push(await preparePicture(file));
  return jpegs;
}
