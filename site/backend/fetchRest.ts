// Without postgrest-js, which would add 5 KB to a page.
import { deadline, PUBLISHABLE_KEY, SUPABASE_URL } from './connection.ts';

/** Reads from the database's API, or POSTs `body` to it. Rejects when the backend refuses or does not answer. */
export async function fetchRest<Data>(path: string, body?: object): Promise<Data> {
  const response = await fetch(`${SUPABASE_URL}/rest/v1/${path}`, {
    headers: { apikey: PUBLISHABLE_KEY, ...(body && { 'Content-Type': 'application/json' }) },
    ...(body && { method: 'POST', body: JSON.stringify(body) }),
    signal: deadline(),
  });
  if (!response.ok) throw new Error(`${response.status} ${await response.text()}`);
  return response.json();
}
