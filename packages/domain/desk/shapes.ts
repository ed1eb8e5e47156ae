import * as z from 'zod/mini';
import { ROLES } from './roles.ts';

export const memberLinkSchema = z.object({
  email: z.string(),
  /** That of an invitation. Null for a link that resets a password. */
  role: z.nullable(z.enum(ROLES)),
});
export type MemberLink = z.infer<typeof memberLinkSchema>;
