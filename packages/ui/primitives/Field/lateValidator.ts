import { problemsIn } from './checks.ts';

let validator = problemsIn;

/** yup weighs as much as Formik, so it is left out of a page's first load, and fetched when a field takes focus. */
export function fetchValidator(): void {
  import('./yupProblems.ts').then(
    ({ yupProblems }) => (validator = yupProblems),
    () => undefined,
  );
}

/** For Formik's `validate`. No form waits for yup: until it arrives, and if it never does, the same checks run without it. */
export const validate: typeof problemsIn = (checks, values) => validator(checks, values);
