import { PASSWORD_MIN_LENGTH } from '@arbolitos/domain/desk/limits.ts';
import { normalizeEmail } from '@arbolitos/domain/fields/email.ts';
import type { AuthError } from '@supabase/supabase-js';
import { staffMemberSchema, type SessionDesk, type StaffMember } from '../port/api.ts';
import { DeskError, deskErrorCodeOf, type DeskErrorCode } from '../port/errors.ts';
import type { Connection } from './Connection.ts';
import type { DeviceStorage } from './deviceStorage.ts';

export const SESSION_KEY = 'arbolitos-desk-session';
const MEMBER_KEY = 'arbolitos-desk-member';

function failure({ status = 0, code }: AuthError, refusal: DeskErrorCode): DeskError {
  if (status === 429) return new DeskError('rate_limited');
  if (code === 'weak_password' || code === 'same_password') return new DeskError('weak_password');
  return new DeskError(status >= 400 && status < 500 ? refusal : 'unreachable');
}

const isShutOut = (error: unknown): boolean =>
  ['session_expired', 'not_staff'].includes(deskErrorCodeOf(error));

export function createSession({ call, supabase: { auth } }: Connection, storage: DeviceStorage): SessionDesk {
  async function endLogin(): Promise<void> {
    const { error } = await auth.signOut({ scope: 'local' });
    // With no signal supabase-js keeps the login, but a phone that is handed over must lose it.
    if (error) storage.removeItem(SESSION_KEY);
  }

  async function member(): Promise<StaffMember> {
    try {
      const found = await call('desk_member', {}, staffMemberSchema);
      // They may have signed out while the answer travelled.
      if (storage.getItem(SESSION_KEY)) storage.setItem(MEMBER_KEY, JSON.stringify(found));
      return found;
    } catch (error) {
      if (deskErrorCodeOf(error) === 'not_staff') storage.removeItem(MEMBER_KEY);
      if (isShutOut(error)) await endLogin();
      throw error;
    }
  }

  return {
    signOut: () => endLogin().then(() => storage.removeItem(MEMBER_KEY)),
    remembered: () =>
      staffMemberSchema.safeParse(JSON.parse(storage.getItem(MEMBER_KEY) ?? 'null')).data ?? null,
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
