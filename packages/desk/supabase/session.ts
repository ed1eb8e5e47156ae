import { PASSWORD_MIN_LENGTH } from '@arbolitos/domain/desk/limits.ts';
import { normalizeEmail } from '@arbolitos/domain/fields/email.ts';
import type { AuthError } from '@supabase/supabase-js';
import { staffMemberSchema, type SessionDesk, type StaffMember } from '../port/api.ts';
import { DeskError, deskErrorCodeOf, type DeskErrorCode } from '../port/errors.ts';
import type { Connection } from './Connection.ts';

function failure({ status = 0, code }: AuthError, refusal: DeskErrorCode): DeskError {
  if (status === 429) return new DeskError('rate_limited');
  if (code === 'weak_password' || code === 'same_password') return new DeskError('weak_password');
  return new DeskError(status >= 400 && status < 500 ? refusal : 'unreachable');
}

const isShutOut = (error: unknown): boolean =>
  ['session_expired', 'not_staff'].includes(deskErrorCodeOf(error));

/** `forget` removes the login from this device. */
export function createSession({ call, supabase: { auth } }: Connection, forget: () => void): SessionDesk {
  async function signOut(): Promise<void> {
    const { error } = await auth.signOut({ scope: 'local' });
    // With no signal supabase-js keeps the login, but a phone that is handed over must lose it.
    if (error) forget();
  }

  const member = (): Promise<StaffMember> =>
    call('desk_member', {}, staffMemberSchema).catch(async (error) => {
      if (isShutOut(error)) await signOut();
      throw error;
    });

  return {
    signOut,
    current: () => member().catch((error) => (isShutOut(error) ? null : Promise.reject(error))),
    async signIn(email, password) {
      const { error } = await auth.signInWithPassword({ email: normalizeEmail(email), password });
      if (error) throw failure(error, 'wrong_credentials');
      return member();
    },
    async changePassword(password) {
      if (password.length < PASSWORD_MIN_LENGTH) throw new DeskError('weak_password');
      await member();
      const { error } = await auth.updateUser({ password });
      if (error) throw failure(error, 'invalid');
      await auth.signOut({ scope: 'others' });
    },
  };
}
