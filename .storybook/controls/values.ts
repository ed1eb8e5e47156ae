import type { Args } from '@storybook/react-vite';

/** An array or a plain object. Elements and refs look like one, but are not data. */
export function isBranch(value: unknown): value is Record<string, unknown> {
  if (Array.isArray(value)) return true;
  if (!value || Object.getPrototypeOf(value) !== Object.prototype) return false;
  return !('$$typeof' in Object(value) || 'current' in Object(value));
}

/** Whether it survives as JSON, which is how a control sends it. */
export function isData(value: unknown): boolean {
  if (isBranch(value)) return Object.values(value).every(isData);
  return value === null || !['object', 'function'].includes(typeof value);
}

const isSame = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

/** The args that were changed in the controls. */
export function editsIn(args: Args, initialArgs: Args): Args {
  return Object.fromEntries(
    Object.entries(args).filter(
      ([name, value]) => value !== initialArgs[name] && isData(value) && !isSame(value, initialArgs[name]),
    ),
  );
}

/** `next`, with each change that turned `base` into `edited`. */
export function carryEdits(edited: unknown, base: unknown, next: unknown): unknown {
  if (edited === base || isSame(edited, base)) return next;
  if (!isBranch(edited) || !isBranch(base) || !isBranch(next)) return edited;
  // Once items are added or removed, a place in the list no longer means the same item.
  if (Array.isArray(edited))
    return edited.length === base.length && edited.length === next.length
      ? edited.map((item, index) => carryEdits(item, base[index], next[index]))
      : edited;
  return Object.fromEntries(
    Object.keys({ ...next, ...edited }).map((key) => [key, carryEdits(edited[key], base[key], next[key])]),
  );
}
