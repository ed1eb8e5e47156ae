import type { DonorsDesk } from '../port/donors.ts';
import type { Connection } from './Connection.ts';

export function createDonors(connection: Connection): DonorsDesk {
  return connection;
}
