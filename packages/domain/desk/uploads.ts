import { PDF_MAX_BYTES } from '../limits.ts';
import { LOGO_MAX_BYTES, RESIZED_PHOTO_MAX_BYTES, XML_MAX_BYTES } from './limits.ts';

export const UPLOAD_MAX_BYTES = {
  jpeg: RESIZED_PHOTO_MAX_BYTES,
  png: LOGO_MAX_BYTES,
  pdf: PDF_MAX_BYTES,
  xml: XML_MAX_BYTES,
};

/** Also the name of the form field in which such a file travels. */
export type UploadKind = keyof typeof UPLOAD_MAX_BYTES;

/** The paths under the `desk-files` function. Each also deletes the files that are no longer used. */
export type FileAction = 'field' | 'forest' | 'photo' | 'picture' | 'report' | 'tax-receipt' | 'tidy';

export const ARTICLE_PICTURES_BUCKET = 'article-pictures';
export const REPORTS_BUCKET = 'reports';
export const TAX_RECEIPTS_BUCKET = 'tax-receipts';
