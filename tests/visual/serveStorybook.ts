import { listen, type RunningServer } from '@arbolitos/local/listen.ts';
import { findFile } from '@arbolitos/local/site/findFile.ts';
import { getMimeType } from 'hono/utils/mime';
import { readFile } from 'node:fs/promises';
import sharp from 'sharp';
import { describePictures, resizePicture, SITE_PICTURES_PATH } from './sitePictures.ts';

const COLUMNS = 6;
const ROWS = 4;
const COLOUR_STEP = 17;

/** A few flat blocks in a picture's own colours and size, which weigh almost nothing in a baseline. */
async function standInFor(file: string): Promise<string> {
  const { width, height } = (await sharp(file).metadata()).autoOrient;
  const pixels = await sharp(file, { autoOrient: true })
    .resize(COLUMNS, ROWS, { fit: 'fill' })
    .raw()
    .toBuffer();
  const blocks = Array.from({ length: COLUMNS * ROWS }, (_, block) => {
    const colour = [...pixels.subarray(block * 3, block * 3 + 3)].map(
      (level) => Math.round(level / COLOUR_STEP) * COLOUR_STEP,
    );
    // Each block runs on under the next ones, so that no seam shows.
    return `<rect x="${block % COLUMNS}" y="${Math.floor(block / COLUMNS)}" width="2" height="2" fill="rgb(${colour})"/>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${COLUMNS} ${ROWS}" preserveAspectRatio="none" shape-rendering="crispEdges">${blocks.join('')}</svg>`;
}

/** Serves a built Storybook on a free port, with a stand-in for each JPEG. With `?width=`, a picture is the site's own file. */
export function serveStorybook(folder: string): Promise<RunningServer> {
  const standIns = new Map<string, Promise<string>>();
  const answer = (body: BodyInit, type = 'application/octet-stream'): Response =>
    new Response(body, { headers: { 'Content-Type': type, 'Cache-Control': 'max-age=3600' } });

  return listen(0, async (request) => {
    const { pathname, searchParams } = new URL(request.url);
    if (pathname === '/favicon.ico') return new Response(null, { status: 204 });
    if (pathname === SITE_PICTURES_PATH)
      return answer(JSON.stringify(await describePictures(folder)), 'application/json');
    const file = findFile(folder, pathname);
    if (!file) return new Response('Not found', { status: 404 });
    const width = Number(searchParams.get('width'));
    if (width) return answer(new Uint8Array(await resizePicture(file, width)), 'image/webp');
    if (!/\.jpe?g$/i.test(file)) return answer(new Uint8Array(await readFile(file)), getMimeType(file));
    const standIn = standIns.get(file) ?? standInFor(file);
    standIns.set(file, standIn);
    return answer(await standIn, 'image/svg+xml');
  });
}
