import { CONTENT_PREFIX } from '@arbolitos/domain/content/picture.ts';
import type { IGatsbyImageData } from 'gatsby-plugin-image';
import { existsSync, readdirSync } from 'node:fs';
import { join, sep } from 'node:path';
import sharp from 'sharp';
import { PICTURE_FILES, RASTER } from '../../site/build/pictureFiles.ts';
import type { PageContext } from '../../site/pageContext.ts';

// Makes what the site's build makes of a picture, without Gatsby. tests/site/pictureFiles.spec.ts compares the two.

export const SITE_PICTURES_PATH = '/site-pictures.json';

/** Real pictures weigh much, so only each hero's first story shows them. A tree's photo is an upload, which the build never sees. */
export const showsRealPictures = (storyId: string): boolean => /(?<!tree)hero--default$/.test(storyId);

export async function describePicture(file: string, src: string): Promise<IGatsbyImageData> {
  const { width, height } = (await sharp(file).metadata()).autoOrient;
  const widths = [...new Set(PICTURE_FILES.widths.map((wanted) => Math.min(wanted, width)))];
  const addressOf = (size?: number): string => `${encodeURI(src)}?width=${size}`;
  const srcSet = widths.map((size) => `${addressOf(size)} ${size}w`).join(',\n');
  return {
    layout: 'fullWidth',
    width: 1,
    height: height / width,
    images: { fallback: { src: addressOf(widths.at(-1)), srcSet, sizes: '100vw' }, sources: [] },
  };
}

/** Every picture of a built Storybook, as a page's context would hold it. */
export async function describePictures(storybookDir: string): Promise<PageContext['pictures']> {
  const folder = join(storybookDir, CONTENT_PREFIX);
  const files = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [];
  const pictures: PageContext['pictures'] = {};
  for (const file of files.filter((name) => RASTER.test(name))) {
    const src = CONTENT_PREFIX + file.replaceAll(sep, '/');
    pictures[src] = await describePicture(join(folder, file), src);
  }
  return pictures;
}

/** One of the WebP files that a description names. */
export async function resizePicture(file: string, width: number): Promise<Buffer> {
  const whole = (await sharp(file).metadata()).autoOrient;
  return sharp(file, { autoOrient: true })
    .resize(width, Math.round(width / (whole.width / whole.height)), { position: sharp.strategy.attention })
    .webp({ quality: PICTURE_FILES.quality })
    .toBuffer();
}
