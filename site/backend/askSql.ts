// Without postgrest-js, which would add 5 KB to a page.
import type { SqlArguments, SqlFunction } from '@arbolitos/domain/database.ts';
import { deadline, PUBLISHABLE_KEY, SUPABASE_URL } from './client.ts';

/** Rejects when the backend does not answer. */
export async function askSql<Name extends SqlFunction>(
  name: Name,
  given?: SqlArguments<Name>,
): Promise<unknown> {
  const response = await fetch(`${SUPABASE_URL}/rest/v1/rpc/${name}`, {
    method: 'POST',
    headers: { apikey: PUBLISHABLE_KEY, 'Content-Type': 'application/json' },
    body: JSON.stringify(given ?? {}),
    signal: deadline(),
  });
  if (!response.ok) throw new Error(`${response.status} ${await response.text()}`);
  return response.json();
}
