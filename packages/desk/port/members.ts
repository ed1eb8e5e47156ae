export { ROLES, type Role } from '@arbolitos/domain/desk/roles.ts';

export const MEMBER_ERROR_CODES = [] as const;

export interface MembersDesk {
  list?: undefined;
}
