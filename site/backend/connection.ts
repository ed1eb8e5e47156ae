// Gatsby puts these in while it builds.
export const SUPABASE_URL = (process.env.GATSBY_SUPABASE_URL ?? '').replace(/\/+$/, '');
export const PUBLISHABLE_KEY = process.env.GATSBY_SUPABASE_PUBLISHABLE_KEY ?? '';

const TIMEOUT_MS = 12_000;

/** `AbortSignal.timeout` and `AbortSignal.any` are missing from older phones. */
export function deadline(cancel?: AbortSignal | null, milliseconds = TIMEOUT_MS): AbortSignal {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), milliseconds);
  cancel?.addEventListener('abort', () => controller.abort());
  return controller.signal;
}
