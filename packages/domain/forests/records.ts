/** What pages get of a forest: the database's rows, in the reader's language and with the address of each picture. */
import type * as z from 'zod/mini';
import type { ForestPicture } from '../content/forestPictures.ts';
import type { Picture } from '../content/picture.ts';
import { photoUrlOf, publicFileUrl } from '../donations/treeRow.ts';
import type { Language } from '../language.ts';
import type { ForestPageRow, forestPlantedRow, ForestSummaryRow } from './shapes.ts';
import { translatedTitleOf } from './title.ts';

export const FOREST_PICTURES_BUCKET = 'forest-pictures';

/** `language` is that of `title` and `story`, which is not the reader's when there is no translation. */
export type ForestText = Pick<ForestSummaryRow, 'language' | 'title' | 'story'>;

export interface ForestSummary extends Omit<
  ForestSummaryRow,
  'titleEn' | 'storyEn' | 'picture' | 'picturePath' | 'logoPath'
> {
  picture: Picture;
  logoUrl: string | null;
}

export type ForestPlanted = Omit<z.infer<typeof forestPlantedRow>, 'photoPaths'> & { photoUrls: string[] };

export interface Forest
  extends ForestSummary, Pick<ForestPageRow, 'gifts' | 'latestGivers' | 'largestGivers'> {
  planted: ForestPlanted | null;
}

export interface ForestReader {
  language: Language;
  /** The first stands in for one that the content no longer has. */
  pictures: ForestPicture[];
  supabaseUrl: string;
}

export function forestTextOf(
  {
    language,
    title,
    story,
    titleEn,
    storyEn,
  }: Pick<ForestSummaryRow, keyof ForestText | 'titleEn' | 'storyEn'>,
  wanted: Language,
): ForestText {
  const translated = translatedTitleOf({ title, titleEn }, wanted);
  return translated
    ? { language: 'en', title: translated, story: storyEn ?? story }
    : { language, title, story };
}

export function forestSummaryOf(row: ForestSummaryRow, reader: ForestReader): ForestSummary {
  const { titleEn, storyEn, picture, picturePath, logoPath, ...facts } = row;
  const urlOf = (path: string | null): string | null =>
    publicFileUrl(FOREST_PICTURES_BUCKET, path, reader.supabaseUrl);
  const chosen = reader.pictures.find(({ name }) => name === picture) ?? reader.pictures[0];
  const uploaded = urlOf(picturePath);
  return {
    ...facts,
    ...forestTextOf({ ...facts, titleEn, storyEn }, reader.language),
    picture: chosen && !uploaded ? chosen.picture : { src: uploaded ?? '', alt: '' },
    logoUrl: urlOf(logoPath),
  };
}

function plantedOf({ photoPaths, ...planted }: z.infer<typeof forestPlantedRow>, url: string): ForestPlanted {
  return { ...planted, photoUrls: photoPaths.flatMap((path) => photoUrlOf(path, url) ?? []) };
}

export function forestOf(row: ForestPageRow, reader: ForestReader): Forest {
  const { gifts, latestGivers, largestGivers, planted, ...summary } = row;
  return {
    ...forestSummaryOf(summary, reader),
    gifts,
    latestGivers,
    largestGivers,
    planted: planted && plantedOf(planted, reader.supabaseUrl),
  };
}
