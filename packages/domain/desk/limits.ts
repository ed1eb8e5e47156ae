const MEGABYTE = 1024 * 1024;

/** As chosen, before the browser resizes it. */
export const PHOTO_MAX_BYTES = 25 * MEGABYTE;
/** As uploaded. */
export const RESIZED_PHOTO_MAX_BYTES = 5 * MEGABYTE;
/** A logo as uploaded, and its longest side in pixels. It is small because every impact report embeds it. */
export const LOGO_MAX_BYTES = 2 * MEGABYTE;
export const LOGO_LONGEST_SIDE = 600;
export const XML_MAX_BYTES = 2 * MEGABYTE;
/** These two also hold for a workbook. */
export const CSV_MAX_BYTES = 25 * MEGABYTE;
export const CSV_MAX_ROWS = 50_000;
export const UNPACKED_MAX_BYTES = 200 * MEGABYTE;

/** In one planting, one recorded gift or one imported file. */
export const TREES_AT_ONCE = 50_000;
export const GIFT_CODES_AT_ONCE = 5_000;
/** The XML and PDF files of tax receipts. Together they may weigh `UNPACKED_MAX_BYTES`. */
export const CFDI_FILES_AT_ONCE = 1_000;
/** Staff's words in the e-mail that carries a code. */
export const CODE_MESSAGE_MAX_LENGTH = 500;

/** Species, place, reference, label, title and every other one-line text. */
export const LINE_MAX_LENGTH = 200;
export const OLD_ID_MAX_LENGTH = 60;
export const EXCERPT_MAX_LENGTH = 500;
export const ARTICLE_MAX_LENGTH = 100_000;
export const PASSWORD_MIN_LENGTH = 12;
