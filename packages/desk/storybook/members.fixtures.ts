import type { DeskMember, MembersDesk } from '../port/members.ts';
import { tableOf } from './tables.fixtures.ts';

export const member: DeskMember = {
  email: 'mateo@example.org',
  role: 'admin',
  status: 'active',
  since: '2025-01-13T17:00:00Z',
  expiresAt: null,
  lastSignInAt: '2025-08-29T15:20:00Z',
  isLastAdmin: false,
};

export const invitation: DeskMember = {
  ...member,
  email: 'itzel@example.org',
  role: 'field',
  status: 'invited',
  since: '2025-08-28T17:00:00Z',
  expiresAt: '2025-09-04T17:00:00Z',
  lastSignInAt: null,
};

const TEAM: DeskMember[] = [
  invitation,
  { ...member, email: 'campo@example.org', isLastAdmin: true },
  { ...member, role: 'office', since: '2025-03-03T17:00:00Z' },
];

export function fakeMembers(team = TEAM): MembersDesk {
  const members = tableOf(team.map((each) => ({ ...each, id: each.email })));
  return {
    list: members.list,
    invite: async ({ email, role }) => void members.add({ ...invitation, id: email, email, role }),
    resendInvitation: async (email) => void (await members.change(email, { status: 'invited' })),
    withdrawInvitation: members.remove,
    setRole: async (email, role) => void (await members.change(email, { role })),
    remove: members.remove,
    requestReset: async () => undefined,
    readLink: async () => ({ email: invitation.email, role: invitation.role }),
    choosePassword: async () => undefined,
  };
}
