import { getIn } from 'formik';

/** A check for each field, by its Formik path. It gives what is wrong, or nothing. */
export type Checks = Record<string, (typed: string) => string | undefined>;

/** What is wrong, by field: `{ 'treeNames[2]': 'tooLong' }`. */
export type Problems = Partial<Record<string, string>>;

/** For Formik's `validate`, and for a render that cannot wait for it. */
export function problemsIn(checks: Checks, values: object): Problems {
  const results = Object.entries(checks).map(([path, check]) => [
    path,
    check(String(getIn(values, path, ''))),
  ]);
  return Object.fromEntries(results.filter(([, problem]) => problem));
}

/** One of the domain's checks, with its problem in words. */
export function worded<Problem extends string>(
  check: (typed: string) => Problem | undefined,
  describe: (problem: Problem) => string,
): Checks[string] {
  return (typed) => {
    const problem = check(typed);
    return problem && describe(problem);
  };
}
