export const ROLES = ['admin', 'office', 'field'] as const;
export type Role = (typeof ROLES)[number];

export const MEMBER_ERROR_CODES = [] as const;

export interface MembersDesk {
  list?: undefined;
}
