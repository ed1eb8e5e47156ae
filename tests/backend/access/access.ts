/**
 * A `member` is signed in and no more. From `member` to `admin`, naming one admits those that follow it.
 * `staff` is another name for `office`.
 */
export const ROLES = {
  visitor: 'anon',
  member: 'authenticated',
  field: 'authenticated',
  office: 'authenticated',
  staff: 'authenticated',
  admin: 'authenticated',
  service: 'service_role',
} as const;
export type Role = keyof typeof ROLES;

export const EVERYTHING = ['select', 'insert', 'update', 'delete'] as const;
export type Privilege = (typeof EVERYTHING)[number];

/** What one feature adds to the database, and who may use it. A role that is not named may do nothing. */
export interface Access {
  /** By `schema.table`. */
  tables?: Record<string, Partial<Record<Role, readonly Privilege[]>>>;
  /** By `schema.function`: who may execute it. */
  functions?: Record<string, readonly Role[]>;
  /** Anyone who has a file's address can read it from a public one. Only the office and admins can read a private one. */
  buckets?: Record<string, 'public' | 'private'>;
}
