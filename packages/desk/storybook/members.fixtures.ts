import type { MembersDesk } from '../port/members.ts';

export function fakeMembers(): MembersDesk {
  return {} as MembersDesk;
}
