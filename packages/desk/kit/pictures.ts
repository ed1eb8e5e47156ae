import { fileKindOf } from '@arbolitos/domain/desk/fileKind.ts';
import { PHOTO_MAX_BYTES } from '@arbolitos/domain/desk/limits.ts';
import { theme } from '@arbolitos/ui/tokens/theme.ts';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { DeskError } from '../port/errors.ts';
import { megabytes } from './files.ts';
import type { Outcome } from './useDeskMutation.ts';

const PICTURE_KINDS = ['jpeg', 'png', 'webp', 'gif', 'heic'];
/** Enough to tell a picture's kind. */
const HEAD_BYTES = 1024;
const LONGEST_SIDE = 1600;
const JPEG_QUALITY = 0.82;

/** The browser turns an `img` upright by its EXIF orientation. */
export async function openPicture(file: Blob): Promise<HTMLImageElement> {
  if (file.size > PHOTO_MAX_BYTES) throw new DeskError('too_large');
  if (!PICTURE_KINDS.includes(fileKindOf(new Uint8Array(await file.slice(0, HEAD_BYTES).arrayBuffer()))))
    throw new DeskError('wrong_file_kind');
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    return image;
  } catch {
    throw new DeskError('wrong_file_kind');
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

export function drawWithin(image: HTMLImageElement, longestSide: number): CanvasRenderingContext2D {
  const scale = Math.min(1, longestSide / Math.max(image.naturalWidth, image.naturalHeight));
  const width = Math.ceil(image.naturalWidth * scale);
  const height = Math.ceil(image.naturalHeight * scale);
  const context = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
  if (!context) throw new DeskError('too_large');
  // JPEG would turn what is transparent black.
  context.fillStyle = theme.color.white;
  context.fillRect(0, 0, width, height);
  // eslint-disable-next-line site/in-every-browser -- A browser that lacks it ignores it.
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, width, height);
  return context;
}

/** Upright and small. Only pixels pass through a canvas, so the place, date and camera stay behind. */
export async function preparePicture(file: Blob): Promise<Blob> {
  const { canvas } = drawWithin(await openPicture(file), LONGEST_SIDE);
  const jpeg = await new Promise<Blob | null>((resolve) =>
    canvas.toBlob(resolve, 'image/jpeg', JPEG_QUALITY),
  );
  // Its pixels would stay until the next collection, and a day in the field makes hundreds.
  canvas.width = 0;
  if (!jpeg) throw new DeskError('too_large');
  return jpeg;
}

export function usePictureRefusals(): Outcome<unknown>['refusals'] {
  const { t } = useTranslation('desk');
  return {
    too_large: t('problems.fileTooLarge', { max: megabytes(PHOTO_MAX_BYTES) }),
    wrong_file_kind: t('problems.notAPicture'),
  };
}

export function useObjectUrl(blob?: Blob): string | undefined {
  const [url, setUrl] = useState<string>();
  useEffect(() => {
    const made = blob && URL.createObjectURL(blob);
    setUrl(made);
    return () => void (made && URL.revokeObjectURL(made));
  }, [blob]);
  return url;
}
