/**
 * Lengths are characters as a person counts them (fields/text.ts). The migrations repeat these
 * numbers, and tests/backend/limits.spec.ts fails when the two differ.
 */
export const NAME_MAX_LENGTH = 200;
export const EMAIL_MAX_LENGTH = 254;
export const PHONE_MAX_LENGTH = 40;
export const PHONE_MAX_DIGITS = 15;

export const CONTACT_NAME_MIN_LENGTH = 2;
export const CONTACT_PHONE_MIN_DIGITS = 8;
export const MESSAGE_MIN_LENGTH = 10;
export const MESSAGE_MAX_LENGTH = 5000;

export const REGISTRATION_NAME_MIN_LENGTH = 3;
export const REGISTRATION_PHONE_MIN_DIGITS = 10;

export const NOTICE_VERSION_MAX_LENGTH = 40;
export const FUNCTION_BODY_MAX_BYTES = 64 * 1024;
export const PDF_MAX_BYTES = 20 * 1024 * 1024;

/** From one IP address. */
export const MESSAGES_PER_HOUR = 20;
export const REGISTRATIONS_PER_HOUR = 20;
export const REPORTS_PER_HOUR = 30;
/** Visitors whose address is unknown share one counter, this many times larger. */
export const SHARED_LIMIT_FACTOR = 10;

/** From one IP address, which a company's staff share. */
export const UNPAID_CHECKOUTS_PER_HOUR = 120;
export const WRONG_GIFT_CODES_PER_HOUR = 20;
export const GIFTS_LINKS_PER_HOUR = 20;
export const TAX_REQUESTS_PER_HOUR = 20;
/** From all visitors whose address is unknown: room for 2,000 gifts of which no provider has sent word yet. */
export const UNPAID_CHECKOUTS_PER_HOUR_SHARED = 3000;
export const UNPAID_CHECKOUTS_PER_EMAIL_PER_HOUR = 10;
/** From everyone together, against guessing from many addresses. */
export const WRONG_GIFT_CODES_PER_HOUR_IN_ALL = 500;
export const GIFTS_LINKS_PER_MAILBOX_PER_HOUR = 3;
/** Of one present's address or day. */
export const PRESENT_CHANGES_PER_HOUR = 10;

/** The details of a `rate_limited` refusal. */
export interface LimitReached {
  /** How many an hour were allowed, with the site's `limit_factor` applied. */
  limit: number;
  /** What is counted, such as `unpaid-checkouts`. */
  bucket: string;
  /** Whose are counted: one IP address, all who have no known address, one e-mail or donation, or everyone. */
  scope: 'address' | 'shared' | 'subject' | 'site';
}
