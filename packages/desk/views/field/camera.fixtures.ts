import { userEvent } from 'storybook/test';
import { PHOTO_URL } from '../../storybook/records.fixtures.ts';

/** A picture of a project, as a phone's camera would give it. */
async function scene(): Promise<HTMLCanvasElement> {
  const image = Object.assign(new Image(), { src: PHOTO_URL });
  await image.decode();
  const canvas = Object.assign(document.createElement('canvas'), { width: 400, height: 300 });
  canvas.getContext('2d')?.drawImage(image, 0, 0, 400, 300);
  return canvas;
}

export async function takePhoto(within: HTMLElement): Promise<void> {
  const jpeg = await (await fetch((await scene()).toDataURL('image/jpeg'))).blob();
  await userEvent.upload(
    within.querySelector('[type=file]') as HTMLElement,
    new File([jpeg], 'tree.jpg', jpeg),
  );
}

/** One flat colour, which looks the same in every frame. */
export async function openCamera(): Promise<MediaStream> {
  const canvas = Object.assign(document.createElement('canvas'), { width: 64, height: 64 });
  const stream = canvas.captureStream();
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const paint = (): void => {
    context.fillStyle = 'darkolivegreen';
    context.fillRect(0, 0, 64, 64);
    if (stream.active) setTimeout(paint, 100);
  };
  paint();
  return stream;
}
