import type { SqlArguments, SqlFunction, SqlResult } from '@arbolitos/domain/database.ts';
import type { SupabaseClient } from '@supabase/supabase-js';
import type { ZodMiniType } from 'zod/mini';
import { HttpError } from './http.ts';
import { parseJson } from './parseJson.ts';

/** Without the generated types, which supabase-js cannot apply to a name that is generic. */
interface Caller {
  database: SupabaseClient;
}

/** Calls an SQL function. One that raises `PT4xx` refuses the request with that status and its message. */
export async function callSql<Name extends SqlFunction>(
  { database }: Caller,
  name: Name,
  args: SqlArguments<Name>,
): Promise<SqlResult<Name>> {
  const { data, error } = await database.rpc(name, args);
  if (!error) return data;
  if (/^PT4\d\d$/.test(error.code)) throw new HttpError(Number(error.code.slice(2)), error.message);
  // `details` can quote a whole row, so it stays out of the logs.
  throw new Error(`${name} failed: ${error.code} ${error.message}`);
}

/** As `callSql`, for a function that answers with JSON. */
export async function askSql<Name extends SqlFunction, Answer>(
  caller: Caller,
  name: Name,
  args: SqlArguments<Name>,
  shape: ZodMiniType<Answer>,
): Promise<Answer> {
  return parseJson(`The answer of ${name}`, shape, await callSql(caller, name, args));
}
