import type { PublicDatabase } from '@arbolitos/domain/database.ts';
import type { SupabaseClient } from '@supabase/supabase-js';
import { deadline, PUBLISHABLE_KEY, SUPABASE_URL } from './connection.ts';
import { fetchFunction, type FunctionAnswer } from './fetchFunction.ts';

type Supabase = SupabaseClient<PublicDatabase>;

let loading: Promise<Supabase | undefined> | undefined;

function loadSupabase(): Promise<Supabase | undefined> {
  loading ??= import('@supabase/supabase-js').then(
    ({ createClient }) =>
      createClient<PublicDatabase>(SUPABASE_URL, PUBLISHABLE_KEY, {
        auth: { persistSession: false, autoRefreshToken: false, detectSessionInUrl: false },
      }),
    // The network may be back for the next attempt.
    () => (loading = undefined),
  );
  return loading;
}

/** Starts loading supabase-js. A form calls it when first touched. */
export function warmUp(): void {
  void loadSupabase();
}

/**
 * Gives nothing when loading and calling take too long together. `call` must be able to do without
 * supabase-js: a new deployment removes the file that an open tab asks for, and a reload would empty the form.
 */
export function withSupabase<Result>(
  call: (supabase: Supabase | undefined, signal: AbortSignal) => PromiseLike<Result>,
): Promise<Result | undefined> {
  const signal = deadline();
  return Promise.race([
    loadSupabase().then((supabase) => (signal.aborted ? undefined : call(supabase, signal))),
    new Promise<undefined>((resolve) => signal.addEventListener('abort', () => resolve(undefined))),
  ]);
}

/** POSTs JSON to an Edge Function. Gives nothing when no answer came. */
export function callFunction<Data = unknown>(
  name: string,
  { body = {}, headers }: { body?: object; headers?: Record<string, string> } = {},
): Promise<FunctionAnswer<Data> | undefined> {
  return withSupabase(async (supabase, signal) => {
    if (!supabase) return fetchFunction<Data>(name, { body, headers, signal }).catch(() => undefined);
    const { data, error, response } = await supabase.functions.invoke(name, { body, headers, signal });
    if (!response) return undefined;
    return { status: response.status, data: error ? await response.json().catch(() => null) : data };
  });
}
