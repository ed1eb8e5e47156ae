import type { MemberLinkAction } from '@arbolitos/domain/desk/memberLinks.ts';
import { memberLinkSchema } from '@arbolitos/domain/desk/shapes.ts';
import { DeskError, isDeskErrorCode } from '../port/errors.ts';
import { deskMemberSchema, type MembersDesk } from '../port/members.ts';
import { NO_ANSWER, type Connection } from './Connection.ts';

const LINK_TIMEOUT_MS = 30_000;

export function createMembers({ call, list, supabase }: Connection): MembersDesk {
  /** Unlike the connection's calls, it needs no login. */
  async function ask(action: MemberLinkAction, body: object): Promise<unknown> {
    const options = { body, timeout: LINK_TIMEOUT_MS };
    const { data, error, response } = await supabase.functions.invoke(`member-links/${action}`, options);
    if (!error) return data;
    const refusal = await response?.json().catch(() => undefined);
    throw new DeskError(isDeskErrorCode(refusal?.error) ? refusal.error : 'unreachable');
  }

  return {
    list: list('desk_members', deskMemberSchema),
    invite: ({ key, email, role, language }) =>
      call(
        'desk_invite_member',
        { request_key: key, address: email, as_role: role, in_language: language },
        NO_ANSWER,
      ),
    resendInvitation: (address) => call('desk_resend_invitation', { address }, NO_ANSWER),
    withdrawInvitation: (address) => call('desk_withdraw_invitation', { address }, NO_ANSWER),
    setRole: (address, role, seen) =>
      call('desk_set_member_role', { address, new_role: role, seen_role: seen }, NO_ANSWER),
    remove: (address) => call('desk_remove_member', { address }, NO_ANSWER),
    requestReset: async (email, language) => void (await ask('forgot', { email, language })),
    async readLink(token) {
      const { data } = memberLinkSchema.safeParse(await ask('read', { token }));
      if (!data) throw new DeskError('unreadable_answer');
      return data;
    },
    choosePassword: async (token, password) => void (await ask('use', { token, password })),
  };
}
