import { cleanLine } from '../fields/text.ts';

/** Where a gift came from: the `utm_` parts of the link that brought the donor, and the site that it was on. */
export interface GiftSource {
  source?: string;
  medium?: string;
  campaign?: string;
  /** A host name, such as `facebook.com`. */
  site?: string;
}

export const SOURCE_PART_MAX_LENGTH = 100;

/** "WhatsApp " and "whatsapp" are one source. A long one is cut, since the donor did not type it. */
export function cleanSourcePart(text: string): string | undefined {
  return [...cleanLine(text).toLowerCase()].slice(0, SOURCE_PART_MAX_LENGTH).join('').trim() || undefined;
}
