/** Takes the place of lodash's `clone` in Formik, which calls it only on the way to a field. */
export default function copy(value: object): object {
  return Array.isArray(value) ? [...value] : { ...value };
}
