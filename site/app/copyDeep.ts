// Takes the place of lodash's `cloneDeep` in Formik, which also copies maps, buffers and much that no form holds.

/** Copies arrays and plain objects, and keeps any other value, such as a file, as it is. */
export default function copy(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(copy);
  if (!value || Object.getPrototypeOf(value) !== Object.prototype) return value;
  return Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, copy(inner)]));
}
