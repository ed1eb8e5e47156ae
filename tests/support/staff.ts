import type { Role } from '@arbolitos/domain/desk/roles.ts';
import { addStaff, type Credentials } from '@arbolitos/server/desk/staff.ts';
import type { SupabaseClient } from '@supabase/supabase-js';
import { randomUUID } from 'node:crypto';

/** A new member, made as `npm run staff -- add` makes one. `service` has the secret key. */
export function addStaffMember(service: SupabaseClient, role: Role = 'admin'): Promise<Credentials> {
  return addStaff(service, `staff-${randomUUID()}@example.org`, role);
}
