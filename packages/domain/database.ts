/** Short names for what `npm run schema` generates from the migrations. */
import type { Database } from './database.generated.ts';

type Tables = Database['public']['Tables'];
type Functions = Database['public']['Functions'];

export type Row<Table extends keyof Tables> = Tables[Table]['Row'];
export type NewRow<Table extends keyof Tables> = Tables[Table]['Insert'];

export type SqlFunction = keyof Functions;
/** Annotate arguments with this: `rpc()` by itself lets a misspelt optional argument through. */
export type SqlArguments<Name extends SqlFunction> = Functions[Name]['Args'];
export type SqlResult<Name extends SqlFunction> = Functions[Name]['Returns'];
