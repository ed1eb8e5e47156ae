import type { PayoutsDesk } from '../port/payouts.ts';
import type { Connection } from './Connection.ts';

export function createPayouts(connection: Connection): PayoutsDesk {
  return connection;
}
