import { cloneElement, isValidElement, type ReactNode } from 'react';

type Change = (text: string) => string;

export const isPlainObject = (value: unknown): value is Record<string, unknown> =>
  !!value && Object.getPrototypeOf(value) === Object.prototype;

/** Changes the texts and functions in data and in elements. A part with none, such as a ref, keeps its identity. */
function mapLeaves(value: unknown, change: Change, wrap: (callback: object) => unknown): unknown {
  if (typeof value === 'string') return change(value);
  if (typeof value === 'function') return wrap(value);
  if (isValidElement<object>(value)) {
    const props = mapLeaves(value.props, change, wrap) as { children?: ReactNode };
    // Children that are given one by one need no keys.
    const children = Array.isArray(props.children) && props.children.length > 1 ? props.children : [];
    return props === value.props ? value : cloneElement(value, props, ...children);
  }
  // A memoised or styled component is an object too.
  if (!Array.isArray(value) && (!isPlainObject(value) || '$$typeof' in value)) return value;

  const before = Object.entries(value);
  const after = before.map(([key, child]) => [key, mapLeaves(child, change, wrap)] as const);
  if (after.every(([, child], index) => Object.is(child, before[index]?.[1]))) return value;
  return Array.isArray(value) ? after.map(([, child]) => child) : Object.fromEntries(after);
}

export function textsIn(value: unknown): Set<string> {
  const texts = new Set<string>();
  mapLeaves(
    value,
    (text) => (texts.add(text), text),
    (callback) => callback,
  );
  return texts;
}

/** `only` limits it to those texts. What a function returns or promises is always translated. */
export type Translator = <Value>(value: Value, only?: Set<string>) => Value;

export function createTranslator(change: Change): Translator {
  // A callback keeps its identity between renders, or the effects that depend on it would run again.
  const wrapped = new WeakMap<object, object>();

  function wrap(callback: object): unknown {
    const known = wrapped.get(callback);
    if (known) return known;
    const proxy = new Proxy(callback as () => unknown, {
      apply(target, self, values) {
        const result: unknown = Reflect.apply(target, self, values);
        return result instanceof Promise ? result.then((data) => translate(data)) : translate(result);
      },
    });
    wrapped.set(callback, proxy).set(proxy, proxy);
    return proxy;
  }

  function translate<Value>(value: Value, only?: Set<string>): Value {
    return mapLeaves(value, (text) => (!only || only.has(text) ? change(text) : text), wrap) as Value;
  }
  return translate;
}
