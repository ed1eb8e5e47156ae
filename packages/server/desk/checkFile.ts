import { fileKindOf, hasPdfEnding } from '@arbolitos/domain/desk/fileKind.ts';
import { LOGO_LONGEST_SIDE } from '@arbolitos/domain/desk/limits.ts';
import { UPLOAD_MAX_BYTES, type UploadKind } from '@arbolitos/domain/desk/uploads.ts';
import { HttpError } from '../core/http.ts';
import { plainPng } from '../pictures/plainPng.ts';
import type { CheckedFile } from './StaffCaller.ts';
import { withoutMetadata } from '../pictures/withoutMetadata.ts';

/** Each gives the bytes to store, or null. A file that was cut short lacks its ending. */
const FORMATS: Record<
  UploadKind,
  { extension: string; contentType: string; accept(bytes: Uint8Array): Uint8Array | null }
> = {
  jpeg: { extension: 'jpg', contentType: 'image/jpeg', accept: withoutMetadata },
  png: { extension: 'png', contentType: 'image/png', accept: (bytes) => plainPng(bytes, LOGO_LONGEST_SIDE) },
  pdf: {
    extension: 'pdf',
    contentType: 'application/pdf',
    accept: (bytes) => (hasPdfEnding(bytes) ? bytes : null),
  },
  // `readCfdi` judges the rest.
  xml: { extension: 'xml', contentType: 'application/xml', accept: (bytes) => bytes },
};

/** Judges by size and content alone, and gives the file a name that nobody can guess. */
export async function checkFile(file: unknown, kind: UploadKind, bucket: string): Promise<CheckedFile> {
  if (!(file instanceof Blob)) throw new HttpError(400, 'invalid');
  const maxBytes = UPLOAD_MAX_BYTES[kind];
  if (file.size > maxBytes) throw new HttpError(413, 'too_large', { maxBytes });

  const { extension, contentType, accept } = FORMATS[kind];
  const given = new Uint8Array(await file.arrayBuffer());
  const bytes = fileKindOf(given) === kind ? accept(given) : null;
  if (!bytes) throw new HttpError(415, 'wrong_file_kind');
  return { bucket, path: `${crypto.randomUUID()}.${extension}`, contentType, bytes };
}
