import type { MembersDesk } from '../port/members.ts';
import type { Connection } from './Connection.ts';

export function createMembers(_connection: Connection): MembersDesk {
  return {} as MembersDesk;
}
