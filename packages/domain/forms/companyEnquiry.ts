import type { Language } from '../language.ts';
import { pathOf } from '../routes.ts';

/** Where the page of donations invites companies. */
export const COMPANY_ANCHOR = 'company';

/** The contact form, for a company. The page reads `from`. */
export const companyEnquiryPath = (language: Language): string =>
  `${pathOf('contact', language)}?from=company`;
