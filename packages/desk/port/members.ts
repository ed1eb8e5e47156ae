import type { MemberLink } from '@arbolitos/domain/desk/shapes.ts';
import { ROLES, type Role } from '@arbolitos/domain/desk/roles.ts';
import type { Language } from '@arbolitos/domain/language.ts';
import * as z from 'zod/mini';
import type { List } from './list.ts';

export { ROLES, type Role };

export const MEMBER_ERROR_CODES = [
  /** Another member has to be an admin first. */
  'last_admin',
  /** The address is a member's, perhaps because its invitation was accepted meanwhile. */
  'already_member',
  /** It ran out, was used, withdrawn or replaced, or never existed. */
  'link_expired',
  /** Another attempt with the same link is under way. */
  'link_in_use',
] as const;

/** A member, or someone who is invited to be one. */
export const deskMemberSchema = z.object({
  email: z.string(),
  role: z.enum(ROLES),
  /** All but `active` are invitations. The e-mail of an `undelivered` one failed or was discarded. */
  status: z.enum(['active', 'invited', 'undelivered', 'expired']),
  /** When they joined, or were last invited. */
  since: z.string(),
  /** Of an invitation. */
  expiresAt: z.nullable(z.string()),
  lastSignInAt: z.nullable(z.string()),
  isLastAdmin: z.boolean(),
});
export type DeskMember = z.infer<typeof deskMemberSchema>;

export interface Invitation {
  key: string;
  email: string;
  role: Role;
  /** Of its e-mail. */
  language: Language;
}

/** The last three need no login. The others are for admins. */
export interface MembersDesk {
  /** Invitations first, and then members, each by address. Searches the address. */
  list: List<DeskMember>;
  /** It replaces an earlier invitation to the address. Refusals: `already_member`, `rate_limited`. */
  invite(invitation: Invitation): Promise<void>;
  /** Mails a new link, and ends the old one. Refusals: `already_member`, `not_found`, `rate_limited`. */
  resendInvitation(email: string): Promise<void>;
  /** Refusal: `already_member`. */
  withdrawInvitation(email: string): Promise<void>;
  /** Refusals: `last_admin`, `changed_meanwhile`, `not_found`. */
  setRole(email: string, role: Role, seen?: Role): Promise<void>;
  /** Ends their access and deletes their account. What they recorded stays. Refusal: `last_admin`. */
  remove(email: string): Promise<void>;
  /** Mails a link if the address is a member's, and answers the same if it is not. Refusal: `rate_limited`. */
  requestReset(email: string, language: Language): Promise<void>;
  /** Does not use the link up. Refusal: `link_expired`. */
  readLink(token: string): Promise<MemberLink>;
  /** Uses the link up, and ends the member's sessions. Refusals: `link_expired`, `link_in_use`, `weak_password`. */
  choosePassword(token: string, password: string): Promise<void>;
}
