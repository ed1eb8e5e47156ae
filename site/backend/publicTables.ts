// Apart from client.ts, so that a page that only calls functions does not carry postgrest-js.
import type { PublicDatabase } from '@arbolitos/domain/database.ts';
import { PostgrestClient } from '@supabase/postgrest-js';
import { deadline, PUBLISHABLE_KEY, SUPABASE_URL } from './connection.ts';

/** For a form whose supabase-js did not arrive. */
export function publicTables(): PostgrestClient<PublicDatabase> {
  return new PostgrestClient(`${SUPABASE_URL}/rest/v1`, {
    headers: { apikey: PUBLISHABLE_KEY },
    // The client's own time-out ends with the headers, and starts again with each retry.
    fetch: (url, init) => fetch(url, { ...init, signal: deadline(init?.signal) }),
    retry: false,
  });
}
