import { PUBLISHABLE_KEY, SUPABASE_URL } from './connection.ts';

export interface FunctionAnswer<Data = unknown> {
  status: number;
  /** For a refusal, `{ error: code }` and its details. */
  data: Data;
}

/** As `callFunction`, without supabase-js, for a page that has nothing to show until it is answered. It can reject. */
export async function fetchFunction<Data>(
  name: string,
  { body, headers, signal }: { body: object; headers?: Record<string, string>; signal: AbortSignal },
): Promise<FunctionAnswer<Data> | undefined> {
  const response = await fetch(`${SUPABASE_URL}/functions/v1/${name}`, {
    method: 'POST',
    headers: { apikey: PUBLISHABLE_KEY, 'Content-Type': 'application/json', ...headers },
    body: JSON.stringify(body),
    signal,
  });
  const data = await response.json().catch(() => null);
  return response.ok && data === null ? undefined : { status: response.status, data };
}
