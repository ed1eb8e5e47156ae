import { CONTENT_PREFIX } from '@arbolitos/domain/content/picture.ts';
import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { SHARE_PICTURE } from './assets.ts';
import { absolute } from './siteUrl.ts';

export interface SharePicture {
  url: string;
  /** It has the size of `SHARE_PICTURE`. */
  isCropped: boolean;
}

const FOLDER = '/static/shared';
const TIMEOUT_MS = 20_000;

/** Prepares the pictures that the database names. A chat shows no preview of a heavy file. */
export class UploadedPictures {
  private readonly known = new Map<string, SharePicture>();
  private isStorageSilent = false;

  constructor(
    private readonly supabaseUrl = '',
    private readonly outputDir = 'public',
  ) {}

  /** An upload is cropped. Any other address is given as it is, and is never asked. */
  async share(src: string): Promise<SharePicture | undefined> {
    // The site serves only those files of content/ that its own pages use.
    if (src.startsWith(CONTENT_PREFIX) || !URL.canParse(src, absolute('/'))) return undefined;
    const { href } = new URL(src, absolute('/'));
    const picture = this.known.get(href) ?? (await this.cropped(href)) ?? { url: href, isCropped: false };
    this.known.set(href, picture);
    return picture;
  }

  private async cropped(url: string): Promise<SharePicture | undefined> {
    const uploads = `${this.supabaseUrl.replace(/\/+$/, '')}/storage/v1/object/public/`;
    if (this.isStorageSilent || !url.startsWith(uploads)) return undefined;
    try {
      const response = await fetch(url, { redirect: 'error', signal: AbortSignal.timeout(TIMEOUT_MS) });
      const bytes = await sharp(await response.arrayBuffer())
        .rotate()
        .resize(SHARE_PICTURE.width, SHARE_PICTURE.height)
        .flatten({ background: 'white' })
        .jpeg({ quality: 78 })
        .toBuffer();
      const path = `${FOLDER}/${createHash('sha1').update(bytes).digest('hex')}.jpg`;
      mkdirSync(join(this.outputDir, FOLDER), { recursive: true });
      writeFileSync(join(this.outputDir, path), bytes);
      return { url: absolute(path), isCropped: true };
    } catch (error) {
      // One wait is enough, however many pictures follow.
      this.isStorageSilent = (error as Error).name === 'TimeoutError';
      console.warn(`${url} could not be read, so link previews use it as it is.`);
      return undefined;
    }
  }
}
