import { contentPath } from '@arbolitos/content-loader/contentFolders.ts';
import { CONTENT_PREFIX } from '@arbolitos/domain/content/picture.ts';
import type { CreatePagesArgs } from 'gatsby';
import type { IGatsbyImageData } from 'gatsby-plugin-image';
import { cpSync } from 'node:fs';
import { join, sep } from 'node:path';
import { PICTURE_FILES, RASTER } from './pictureFiles.ts';

export const SHARE_PICTURE = { width: 1200, height: 630 };

// AVIF is smaller, but takes seconds a picture to encode.
const FORMATS = process.env.AVIF === 'true' ? '[WEBP, AVIF]' : '[WEBP]';
const RESPONSIVE = `gatsbyImageData(layout: FULL_WIDTH, breakpoints: [${PICTURE_FILES.widths}], formats: ${FORMATS}, quality: ${PICTURE_FILES.quality}, placeholder: DOMINANT_COLOR)`;
const SHARED = `resize(width: ${SHARE_PICTURE.width}, height: ${SHARE_PICTURE.height}, toFormat: JPG, cropFocus: CENTER, quality: 78) { src }`;

function* contentFilesIn(value: unknown, key = ''): Generator<{ src: string; isPicture: boolean }> {
  if (typeof value === 'string' && value.startsWith(CONTENT_PREFIX)) {
    yield { src: value, isPicture: key === 'src' && RASTER.test(value) };
  } else if (value && typeof value === 'object') {
    for (const [name, child] of Object.entries(value)) yield* contentFilesIn(child, name);
  }
}

/** A link may go on after the file's name, as in `#page=2`. */
export const fileOf = (src: string): string =>
  decodeURIComponent(src.slice(CONTENT_PREFIX.length).replace(/[?#].*/, ''));

/** Publishes the files of content/ that pages refer to, and no others. */
export class Assets {
  private readonly answers = new Map<string, Promise<unknown>>();

  constructor(private readonly graphql: CreatePagesArgs['graphql']) {}

  /** Processes the pictures in a page's props, and copies its other files as they are. */
  async publish(props: object): Promise<Record<string, IGatsbyImageData>> {
    const pictures: Record<string, IGatsbyImageData> = {};
    for (const { src, isPicture } of contentFilesIn(props)) {
      if (isPicture) pictures[src] = await this.sharp<IGatsbyImageData>(src, RESPONSIVE);
      else cpSync(contentPath(fileOf(src)), join('public', CONTENT_PREFIX, fileOf(src)));
    }
    return pictures;
  }

  /** The path of a JPEG in the shape that social networks show. */
  async sharePicture(src: string): Promise<string> {
    return (await this.sharp<{ src: string }>(src, SHARED)).src;
  }

  private sharp<Result>(src: string, field: string): Promise<Result> {
    const answer = this.answers.get(src + field) ?? this.ask(src, field);
    this.answers.set(src + field, answer);
    return answer as Promise<Result>;
  }

  private async ask(src: string, field: string): Promise<unknown> {
    const { data, errors } = await this.graphql<{ file?: { childImageSharp?: { result: unknown } } }>(
      `query ($file: String!) {
        file(absolutePath: { eq: $file }) { childImageSharp { result: ${field} } }
      }`,
      // Gatsby writes paths with forward slashes on every system.
      { file: contentPath(fileOf(src)).replaceAll(sep, '/') },
    );
    const result = data?.file?.childImageSharp?.result;
    if (!result) throw new Error(`content/${fileOf(src)} cannot be read as a picture. ${errors ?? ''}`);
    return result;
  }
}
