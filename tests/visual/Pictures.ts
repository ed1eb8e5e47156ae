import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { rename, writeFile } from 'node:fs/promises';
import { join, parse } from 'node:path';
import sharp from 'sharp';

export const PICTURE_FILE = /\.(png|webp)$/;
export const APPROVALS_FOLDER = 'approvals';
const WEBP_MAX_HEIGHT = 16_383;

/** The platforms that have a folder of baselines. */
export function platformsIn(baselinesRoot: string): string[] {
  if (!existsSync(baselinesRoot)) return [];
  return readdirSync(baselinesRoot, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && entry.name !== APPROVALS_FOLDER)
    .map(({ name }) => name);
}

/** A folder of pictures, by the name of their shot. */
export class Pictures {
  private readonly files: Map<string, string>;

  constructor(readonly folder: string) {
    const found = existsSync(folder) ? readdirSync(folder).filter((file) => PICTURE_FILE.test(file)) : [];
    this.files = new Map(found.map((file) => [parse(file).name, join(folder, file)]));
  }

  get names(): string[] {
    return [...this.files.keys()];
  }

  fileOf(name: string): string | undefined {
    return this.files.get(name);
  }

  remove(name: string): void {
    const file = this.files.get(name);
    if (file) rmSync(file);
    this.files.delete(name);
  }

  async save(name: string, picture: Buffer, format = 'png'): Promise<void> {
    const file = join(this.folder, `${name}.${format}`);
    this.remove(name);
    mkdirSync(this.folder, { recursive: true });
    // An interrupted run must not leave half a picture for the next one.
    await writeFile(`${file}.part`, picture);
    await rename(`${file}.part`, file);
    this.files.set(name, file);
  }

  /** Slow, small and still lossless: for what is committed. */
  async saveCompressed(name: string, source: string): Promise<void> {
    const picture = sharp(source).removeAlpha();
    if ((await picture.metadata()).height > WEBP_MAX_HEIGHT)
      await this.save(name, await picture.png({ compressionLevel: 9 }).toBuffer());
    else await this.save(name, await picture.webp({ lossless: true, effort: 4 }).toBuffer(), 'webp');
  }
}
