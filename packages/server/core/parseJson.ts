import * as z from 'zod/mini';

export function parseJsonOrNothing(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** For JSON that SQL built. The error names the faulty keys and never a value, since it is logged. */
export function parseJson<Value>(source: string, shape: z.ZodMiniType<Value>, json: unknown): Value {
  const result = z.safeParse(shape, json);
  if (result.success) return result.data;
  const keys = result.error.issues.map(({ path }) => path.join('.') || 'the whole');
  throw new Error(`${source} does not fit its shape: ${keys.join(', ')}`);
}
