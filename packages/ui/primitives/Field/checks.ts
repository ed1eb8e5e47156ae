import { getIn } from 'formik';

/** A check for each field, by its Formik path. It gives what is wrong, or nothing. */
export type Checks = Record<string, (typed: string) => string | undefined>;

/** What is wrong, by field: `{ 'treeNames[2]': 'tooLong' }`. */
export type Problems = Partial<Record<string, string>>;

/** Runs the checks at once, for a render that cannot wait for Formik. */
export function problemsIn(checks: Checks, values: object): Problems {
  const results = Object.entries(checks).map(([path, check]) => [
    path,
    check(String(getIn(values, path, ''))),
  ]);
  return Object.fromEntries(results.filter(([, problem]) => problem));
}
