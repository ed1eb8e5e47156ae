import { fileKindOf, hasPdfEnding } from '@arbolitos/domain/desk/fileKind.ts';
import { CFDI_FILES_AT_ONCE, UNPACKED_MAX_BYTES } from '@arbolitos/domain/desk/limits.ts';
import { UPLOAD_MAX_BYTES } from '@arbolitos/domain/desk/uploads.ts';
import { digestOf } from '@arbolitos/domain/digest.ts';
import { readCfdi, type Cfdi } from '@arbolitos/domain/tax/readCfdi.ts';
import { unzipSync } from 'fflate';
import { DeskError } from '../../../port/errors.ts';

export type StampedCfdi = Cfdi & { id: string };

export type FileProblem =
  | 'unreadable'
  | 'badZip'
  | 'innerZip'
  | 'otherKind'
  | 'tooLarge'
  | 'cutPdf'
  | 'notUtf8'
  | 'notCfdi'
  | 'unstamped';

type Content =
  { kind: 'xml'; cfdi: StampedCfdi } | { kind: 'pdf' } | { kind: 'unusable'; problem: FileProblem };

export type DroppedFile = Content & {
  name: string;
  /** The same for files that came together, from one folder of a zip or in one go. */
  folder: string;
  /** The same for files with the same bytes. */
  digest: string;
  blob: Blob;
};

interface Entry {
  path: string;
  bytes: Uint8Array;
  problem?: FileProblem;
}

/** What macOS and Windows leave in a folder or a zip, and a zip's own entries for folders. */
const CLUTTER = /(?:^|\/)(?:__MACOSX\/|\._[^/]*$|\.DS_Store$|Thumbs\.db$|desktop\.ini$)|\/$/i;
const ZIP = /\.zip$/i;

const unusable = (problem: FileProblem): Content => ({ kind: 'unusable', problem });

/** It takes what `desk-files` would, so that the preview promises nothing that is refused later. */
function contentOf({ path, bytes, problem }: Entry): Content {
  if (problem) return unusable(problem);
  const kind = fileKindOf(bytes);
  if (kind !== 'pdf' && kind !== 'xml') {
    if (ZIP.test(path)) return unusable('innerZip');
    if (/\.pdf$/i.test(path)) return unusable('cutPdf');
    if (!/\.xml$/i.test(path)) return unusable('otherKind');
    // Every other byte of UTF-16 is a zero.
    return unusable(bytes.subarray(0, 4).includes(0) ? 'notUtf8' : 'notCfdi');
  }
  if (bytes.length > UPLOAD_MAX_BYTES[kind]) return unusable('tooLarge');
  if (kind === 'pdf') return hasPdfEnding(bytes) ? { kind } : unusable('cutPdf');
  const cfdi = readCfdi(bytes);
  if (!cfdi) return unusable('notCfdi');
  if (cfdi.rfc.includes('\uFFFD')) return unusable('notUtf8');
  return cfdi.id ? { kind, cfdi: { ...cfdi, id: cfdi.id } } : unusable('unstamped');
}

function refuseBeyondLimits(sizes: number[]): void {
  const bytes = sizes.reduce((sum, size) => sum + size, 0);
  if (sizes.length > CFDI_FILES_AT_ONCE || bytes > UNPACKED_MAX_BYTES) throw new DeskError('too_large');
}

/** `sizes` are those of the files so far. It gains the zip's, each before that file is unpacked. */
function unzip({ path, bytes }: Entry, sizes: number[]): Entry[] {
  try {
    const files = unzipSync(bytes, {
      filter({ name, size, originalSize }) {
        if (CLUTTER.test(name.replaceAll('\\', '/'))) return false;
        sizes.push(Math.max(size, originalSize));
        refuseBeyondLimits(sizes);
        return true;
      },
    });
    return Object.entries(files).map(([name, bytes]) => ({
      path: `${path}/${name.replaceAll('\\', '/')}`,
      bytes,
    }));
  } catch (error) {
    if (error instanceof DeskError) throw error;
    return [{ path, bytes: new Uint8Array(), problem: 'badZip' }];
  }
}

async function entryOf(file: File): Promise<Entry> {
  try {
    return { path: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
  } catch {
    return { path: file.name, bytes: new Uint8Array(), problem: 'unreadable' };
  }
}

async function fileOf(entry: Entry, drop: number): Promise<DroppedFile> {
  const cut = entry.path.lastIndexOf('/') + 1;
  const bytes = entry.bytes.slice();
  return {
    ...contentOf(entry),
    name: entry.path.slice(cut),
    folder: `${drop}/${entry.path.slice(0, cut)}`,
    digest: await digestOf(bytes),
    blob: new Blob([bytes]),
  };
}

/** Gives `held` and the new files. One that is already held counts once. Past a limit, it rejects with `too_large`. */
export async function readFiles(chosen: File[], held: DroppedFile[] = []): Promise<DroppedFile[]> {
  const given = chosen.filter(({ name }) => !CLUTTER.test(name));
  refuseBeyondLimits(given.map(({ size }) => size));
  const sizes = given.flatMap(({ name, size }) => (ZIP.test(name) ? [] : size));

  const keyOf = ({ name, digest }: DroppedFile): string => `${digest}/${name}`;
  const files = new Map(held.map((file) => [keyOf(file), file]));
  for (const one of given) {
    const outer = await entryOf(one);
    for (const entry of ZIP.test(one.name) && !outer.problem ? unzip(outer, sizes) : [outer]) {
      const file = await fileOf(entry, held.length);
      if (!files.has(keyOf(file))) files.set(keyOf(file), file);
    }
  }
  const all = [...files.values()];
  refuseBeyondLimits(all.map(({ blob }) => blob.size));
  return all;
}
