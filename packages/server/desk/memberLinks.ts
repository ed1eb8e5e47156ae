import { PASSWORD_MIN_LENGTH } from '@arbolitos/domain/desk/limits.ts';
import { isPasswordTooLong, type MemberLinkAction } from '@arbolitos/domain/desk/memberLinks.ts';
import { memberLinkSchema } from '@arbolitos/domain/desk/shapes.ts';
import { checkEmail, normalizeEmail } from '@arbolitos/domain/fields/email.ts';
import { isAuthWeakPasswordError } from '@supabase/supabase-js';
import { z } from 'zod';
import * as mini from 'zod/mini';
import { askSql, callSql } from '../core/callSql.ts';
import type { Dependencies, Handler } from '../core/dependencies.ts';
import { checked, languageField, tokenField } from '../core/fields.ts';
import { HttpError, json, readJson } from '../core/http.ts';
import { enforceLimit, readLimitedForm } from '../core/rateLimit.ts';
import { setPassword } from './staff.ts';

const FROM_ADDRESS = { bucket: 'password-links', perHour: 20 };
const TO_MAILBOX = { bucket: 'password-links-to-mailbox', perHour: 3 };

const resetRequest = z.object({ email: checked(checkEmail, normalizeEmail), language: languageField });
const linkRequest = z.object({ token: tokenField });
const passwordRequest = linkRequest.extend({
  password: z.string().refine((password) => !isPasswordTooLong(password), 'tooLong'),
});
const heldLink = mini.object({ email: mini.string(), account: mini.nullable(mini.string()) });

const weakPassword = (): HttpError => new HttpError(422, 'weak_password');

const ACTIONS: Record<MemberLinkAction, (request: Request, dependencies: Dependencies) => Promise<object>> = {
  /** An unknown address gets the same answers as a member's, limits included. */
  async forgot(request, dependencies) {
    const { email, language } = await readLimitedForm(request, dependencies, FROM_ADDRESS, resetRequest);
    await enforceLimit(request, dependencies, FROM_ADDRESS);
    await enforceLimit(request, dependencies, { ...TO_MAILBOX, subject: email });
    await callSql(dependencies, 'send_password_link', { mailbox: email, in_language: language });
    return {};
  },

  read: async (request, dependencies) =>
    askSql(dependencies, 'read_member_link', await readJson(request, linkRequest), memberLinkSchema),

  /** The link is used up last, so a failure on the way leaves it good. */
  async use(request, dependencies) {
    const { token, password } = await readJson(request, passwordRequest);
    if (password.length < PASSWORD_MIN_LENGTH) throw weakPassword();
    const held = await askSql(dependencies, 'hold_member_link', { token }, heldLink);
    try {
      const account = await setPassword(dependencies.database, { email: held.email, password }, held.account);
      await callSql(dependencies, 'use_member_link', { token, account });
      return {};
    } catch (error) {
      // If this fails too, the hold ends by itself.
      await callSql(dependencies, 'release_member_link', { token }).catch(() => undefined);
      throw isAuthWeakPasswordError(error) ? weakPassword() : error;
    }
  },
};

/** `member-links`: the mailed links with which someone joins the staff, or chooses a new password. */
export const memberLinks: Handler = async (request, dependencies) => {
  const { pathname } = new URL(request.url);
  const [, action] =
    Object.entries(ACTIONS).find(([name]) => pathname.endsWith(`/member-links/${name}`)) ?? [];
  if (!action) throw new HttpError(404, 'not_found');
  return json(await action(request, dependencies));
};
