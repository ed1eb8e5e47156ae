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

export type Picture = ImageBitmap | HTMLImageElement;

export async function openAsImage(file: Blob): Promise<HTMLImageElement> {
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

/** Opens a picture, upright by its EXIF orientation, for as long as `work` takes. */
export async function withPicture<Result>(
  file: Blob,
  work: (picture: Picture) => Promise<Result>,
): Promise<Result> {
  if (file.size > PHOTO_MAX_BYTES) throw new DeskError('too_large');
  if (!PICTURE_KINDS.includes(fileKindOf(new Uint8Array(await file.slice(0, HEAD_BYTES).arrayBuffer()))))
    throw new DeskError('wrong_file_kind');
  // Chrome keeps the pixels of each `img`, up to half a gigabyte, while a bitmap can be closed.
  // Browsers from before 2023 refuse this option.
  const picture = await createImageBitmap(file, { imageOrientation: 'from-image' }).catch(() =>
    openAsImage(file),
  );
  return work(picture).finally(() => 'close' in picture && picture.close());
}

export function drawWithin(
  image: Picture,
  longestSide: number,
  canvas = document.createElement('canvas'),
): CanvasRenderingContext2D {
  const scale = Math.min(1, longestSide / Math.max(image.width, image.height));
  const width = Math.ceil(image.width * scale);
  const height = Math.ceil(image.height * scale);
  const context = Object.assign(canvas, { width, height }).getContext('2d');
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
  const jpeg = await withPicture(file, async (picture) => {
    const { canvas } = drawWithin(picture, LONGEST_SIDE);
    const made = await new Promise<Blob | null>((resolve) =>
      canvas.toBlob(resolve, 'image/jpeg', JPEG_QUALITY),
    );
    // Its pixels would stay until the next collection, and a day in the field makes hundreds.
    canvas.width = 0;
    return made;
  });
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
