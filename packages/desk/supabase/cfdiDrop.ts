import type { CfdiDropDesk } from '../port/cfdiDrop.ts';
import type { Connection } from './Connection.ts';

export function createCfdiDrop(connection: Connection): CfdiDropDesk {
  return connection;
}
