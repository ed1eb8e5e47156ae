/** Each may do all that the ones after it may. */
export const ROLES = ['admin', 'office', 'field'] as const;
export type Role = (typeof ROLES)[number];
