import { useCallback, useEffect, useState } from 'react';
import type { SessionDesk, StaffMember } from '../../port/api.ts';
import { deskErrorCodeOf } from '../../port/errors.ts';
import type { AccessLoss } from '../DeskProvider/DeskProvider.tsx';

export type SessionState =
  | { status: 'checking' | 'unreachable' | 'out' | 'removed'; member?: undefined }
  /** `expired` keeps the member, so that their work stays behind the sign-in form. */
  | { status: 'in' | 'expired'; member: StaffMember };

export interface Session {
  state: SessionState;
  login: number;
  check(): void;
  /** Asks again who the member is, since an admin may have changed their role. */
  recheck(): void;
  signIn(email: string, password: string): Promise<void>;
  signOut(): Promise<void>;
  lose(reason: AccessLoss): void;
}

/** It stays `checking` for as long as there is no backend. */
export function useSession(session: SessionDesk | undefined): Session {
  const [state, setState] = useState<SessionState>({ status: 'checking' });
  const [login, setLogin] = useState(0);

  const enter = useCallback((member: StaffMember | null) => {
    setState(member ? { status: 'in', member } : { status: 'out' });
    if (member) setLogin((count) => count + 1);
  }, []);
  const lose = useCallback((reason: AccessLoss) => {
    setState((before) => {
      if (!before.member) return before;
      return reason === 'not_staff' ? { status: 'removed' } : { status: 'expired', member: before.member };
    });
  }, []);
  const check = useCallback(() => {
    if (!session) return;
    const remembered = session.remembered?.();
    if (!remembered) {
      setState({ status: 'checking' });
      const fail = (error: unknown): void =>
        setState({ status: deskErrorCodeOf(error) === 'unreachable' ? 'unreachable' : 'out' });
      return void session.current().then(enter, fail);
    }
    // The desk opens without waiting for a network that may hang, and follows the answer if one comes.
    enter(remembered);
    const follow = (member: StaffMember | null): void =>
      setState((before) => {
        if (before.member !== remembered) return before;
        if (member) return { ...before, member };
        return session.remembered?.() ? { status: 'expired', member: remembered } : { status: 'out' };
      });
    session.current().then(follow, () => undefined);
  }, [session, enter]);
  useEffect(check, [check]);

  return {
    state,
    login,
    check,
    recheck: () =>
      void session?.current().then(
        (member) => setState((before) => (member && before.member ? { ...before, member } : before)),
        () => undefined,
      ),
    lose,
    signIn: async (email, password) => session?.signIn(email, password).then(enter),
    signOut: async () => session?.signOut().then(() => enter(null)),
  };
}
