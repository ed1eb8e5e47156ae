/** Fetches a report's pictures within an Edge Function's means. One that is missing, broken or too large is left out. */
import { RESIZED_PHOTO_MAX_BYTES } from '@arbolitos/domain/desk/limits.ts';
import { photoUrlOf, publicFileUrl } from '@arbolitos/domain/donations/treeRow.ts';
import { FOREST_PICTURES_BUCKET } from '@arbolitos/domain/forests/records.ts';
import { MOST_PHOTOS } from '../documents/report/photos.ts';
import type { ForestReportRow, PictureFile, ReportPictures } from '../documents/report/shapes.ts';
import { pictureFileOf, readAtMost } from './pictureFile.ts';

/** A JPEG goes into the PDF as it is, so the photos may weigh together as much as two of the largest. */
const PHOTOS_MAX_BYTES = 2 * RESIZED_PHOTO_MAX_BYTES;
const DEADLINE_MS = 20_000;

async function fetchPicture(
  url: string | null,
  maxBytes: number,
  signal: AbortSignal,
): Promise<PictureFile | undefined> {
  if (!url) return undefined;
  try {
    const { ok, headers, body } = await fetch(url, { signal });
    if (!ok || Number(headers.get('Content-Length')) > maxBytes) return void (await body?.cancel());
    const bytes = body && (await readAtMost(body, maxBytes));
    return bytes ? await pictureFileOf(bytes) : undefined;
  } catch (error) {
    console.error(`A report goes without ${url}: ${error}`);
    return undefined;
  }
}

export async function fetchReportPictures(
  { forest, photos }: ForestReportRow,
  supabaseUrl: string,
): Promise<ReportPictures<PictureFile>> {
  const signal = AbortSignal.timeout(DEADLINE_MS);
  const [logo, cover] = await Promise.all(
    [forest.logoPath, forest.picturePath].map((path) =>
      fetchPicture(publicFileUrl(FOREST_PICTURES_BUCKET, path, supabaseUrl), RESIZED_PHOTO_MAX_BYTES, signal),
    ),
  );

  const pictures: ReportPictures<PictureFile> = { logo, cover, photos: [] };
  let room = PHOTOS_MAX_BYTES;
  for (const photo of photos) {
    if (pictures.photos.length === MOST_PHOTOS) break;
    const url = photoUrlOf(photo.path, supabaseUrl);
    const picture = await fetchPicture(url, Math.min(room, RESIZED_PHOTO_MAX_BYTES), signal);
    if (picture?.kind !== 'jpeg') continue;
    room -= picture.bytes.length;
    pictures.photos.push({ ...photo, picture });
  }
  return pictures;
}
