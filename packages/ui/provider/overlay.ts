export const isGroup = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

/** `base` with what `changes` sets, at any depth. Neither is changed. */
export function overlay<Value>(base: Value, changes: Value | undefined): Value {
  if (!isGroup(base) || !isGroup(changes)) return changes ?? base;
  const changed = Object.entries(changes).map(([key, value]) => [key, overlay(base[key], value)]);
  return { ...base, ...Object.fromEntries(changed) };
}
