import type { Language } from '../language.ts';
import { pathOf } from '../routes.ts';

/** Of the `member-links` function. */
export type MemberLinkAction = 'forgot' | 'read' | 'use';

/** The token is in the fragment, which a browser sends to no host. `tokenOfFragment` reads it. */
export const memberLinkPath = (language: Language, token: string): string =>
  `${pathOf('admin', language)}#t=${token}`;

/** Auth hashes no more than this of a password. */
const PASSWORD_MAX_BYTES = 72;

export const isPasswordTooLong = (password: string): boolean =>
  new Blob([password]).size > PASSWORD_MAX_BYTES;
