import type { CareDesk } from '../port/care.ts';
import type { Connection } from './Connection.ts';

export function createCare(_connection: Connection): CareDesk {
  return {} as CareDesk;
}
