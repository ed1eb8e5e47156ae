/* eslint-disable site/in-every-browser -- Without `VideoFrame`, the video itself is drawn. */

let pixels: ImageData | undefined;

/** Rejects where the browser cannot give a frame's colours. */
async function copyOfFrame(video: HTMLVideoElement): Promise<ImageBitmap> {
  const frame = new VideoFrame(video);
  try {
    const { width, height } = frame.visibleRect ?? { width: 0, height: 0 };
    if (pixels?.width !== width || pixels.height !== height) pixels = new ImageData(width, height);
    const options = { format: 'RGBA' } as const;
    if (frame.allocationSize(options) !== pixels.data.length)
      throw new Error('The frame is in another format.');
    await frame.copyTo(pixels.data, options);
    return await createImageBitmap(pixels);
  } finally {
    frame.close();
  }
}

/**
 * Fills a square canvas with the middle of the camera's picture. It draws a copy where it can, because Chrome
 * keeps every frame that is drawn from a video, up to half a gigabyte.
 */
export async function drawFrame(video: HTMLVideoElement, context: CanvasRenderingContext2D): Promise<void> {
  const copy = await copyOfFrame(video).catch(() => undefined);
  const { width, height } = copy ?? { width: video.videoWidth, height: video.videoHeight };
  const side = Math.min(width, height);
  const { width: size } = context.canvas;
  context.drawImage(copy ?? video, (width - side) / 2, (height - side) / 2, side, side, 0, 0, size, size);
  copy?.close();
}
