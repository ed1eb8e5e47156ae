/** Short names for what `npm run schema` generates from the migrations. */
import type { Database } from './database.generated.ts';
import type { Leaderboard } from './donations/api.ts';
import type { TreeRow } from './donations/treeRow.ts';

type Tables = Database['public']['Tables'];
type Functions = Database['public']['Functions'];

export type Row<Table extends keyof Tables> = Tables[Table]['Row'];
export type NewRow<Table extends keyof Tables> = Tables[Table]['Insert'];

export type SqlFunction = keyof Functions;
/** Annotate arguments with this: `rpc()` by itself lets a misspelt optional argument through. */
export type SqlArguments<Name extends SqlFunction> = Functions[Name]['Args'];
export type SqlResult<Name extends SqlFunction> = Functions[Name]['Returns'];

/** What public pages call. They parse nothing, so tests/backend/shapes.spec.ts holds these answers to their shapes. */
export interface PublicDatabase {
  public: Omit<Database['public'], 'Functions'> & {
    Functions: {
      find_tree: { Args: SqlArguments<'find_tree'>; Returns: TreeRow | null };
      leaderboard: { Args: SqlArguments<'leaderboard'>; Returns: Leaderboard };
    };
  };
}
