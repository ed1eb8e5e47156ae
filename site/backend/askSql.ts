import type { SqlArguments, SqlFunction } from '@arbolitos/domain/database.ts';
import { fetchRest } from './fetchRest.ts';

/** Rejects when the backend does not answer. */
export function askSql<Name extends SqlFunction>(name: Name, given?: SqlArguments<Name>): Promise<unknown> {
  return fetchRest(`rpc/${name}`, given ?? {});
}
