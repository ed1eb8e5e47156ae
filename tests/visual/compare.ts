import sharp from 'sharp';
import { regionsOf, type Box } from './regions.ts';

/** One place that changed, in each of the three pictures. They differ when the height changed. */
export type Region = Record<'before' | 'after' | 'difference', Box>;

export interface Difference {
  pixels: number;
  regions: Region[];
  /** The taller picture, faded, with each differing pixel in red. */
  png: Buffer;
}

/** Of 255, in each channel: the rounding of a blend. One pixel beyond it is a difference. */
const TOLERANCE = 2;
const CHANNELS = 3;
const RED = [230, 0, 60];

const decode = (picture: Buffer | string) =>
  sharp(picture).removeAlpha().raw().toBuffer({ resolveWithObject: true });
type Decoded = Awaited<ReturnType<typeof decode>>;

const rowOf = ({ data, info }: Decoded, y: number): Buffer =>
  data.subarray(y * info.width * CHANNELS, (y + 1) * info.width * CHANNELS);

/** Counts the pixels in which two rows differ, and sets them in `marks`. */
function compareRows(a: Buffer, b: Buffer, marks?: Uint8Array): number {
  if (a.equals(b)) return 0;
  const shared = Math.min(a.length, b.length);
  let count = 0;
  for (let at = 0; at < Math.max(a.length, b.length); at += CHANNELS) {
    const isSame =
      at < shared &&
      Math.abs(a[at]! - b[at]!) <= TOLERANCE &&
      Math.abs(a[at + 1]! - b[at + 1]!) <= TOLERANCE &&
      Math.abs(a[at + 2]! - b[at + 2]!) <= TOLERANCE;
    if (isSame) continue;
    count++;
    if (marks) marks[at / CHANNELS] = 1;
  }
  return count;
}

/** The row at which the taller picture gained its extra rows. What lies below was only pushed down. */
function findSeam(short: Decoded, tall: Decoded): number {
  const extra = tall.info.height - short.info.height;
  if (extra === 0) return short.info.height;
  let best = { seam: 0, cost: 0 };
  for (let y = 0, cost = 0; y < short.info.height; y++) {
    const row = rowOf(short, y);
    cost += compareRows(row, rowOf(tall, y)) - compareRows(row, rowOf(tall, y + extra));
    if (cost <= best.cost) best = { seam: y + 1, cost };
  }
  return best.seam;
}

export async function compare(before: Buffer | string, after: Buffer): Promise<Difference | undefined> {
  const [old, current] = await Promise.all([decode(before), decode(after)]);
  if (old.info.width === current.info.width && old.data.equals(current.data)) return undefined;

  const [short, tall] = old.info.height > current.info.height ? [current, old] : [old, current];
  const width = Math.max(old.info.width, current.info.width);
  const { height } = tall.info;
  const extra = height - short.info.height;
  const seam = findSeam(short, tall);
  const inShort = (y: number): number => (y < seam ? y : Math.max(seam, y - extra));

  const marks = new Uint8Array(width * height);
  let pixels = 0;
  for (let y = 0; y < height; y++) {
    const counterpart = y >= seam && y < seam + extra ? Buffer.alloc(0) : rowOf(short, inShort(y));
    pixels += compareRows(rowOf(tall, y), counterpart, marks.subarray(y * width));
  }
  if (pixels === 0) return undefined;

  const marked = Buffer.alloc(width * height * CHANNELS, Buffer.from(RED));
  for (let y = 0; y < height; y++) {
    const row = rowOf(tall, y);
    for (let x = 0; x < tall.info.width; x++) {
      if (marks[y * width + x]) continue;
      const at = (y * width + x) * CHANNELS;
      marked[at] = marked[at + 1] = marked[at + 2] = 192 + (row[x * CHANNELS + 1]! >> 2);
    }
  }

  const regions = regionsOf(marks, width, height).map((box) => {
    const y = inShort(box.y);
    const shorter = { ...box, y, height: inShort(box.y + box.height) - y };
    return { before: old === short ? shorter : box, after: old === short ? box : shorter, difference: box };
  });
  const raw = { width, height, channels: CHANNELS } as const;
  return { pixels, regions, png: await sharp(marked, { raw }).png({ compressionLevel: 3 }).toBuffer() };
}
