import { getIn } from 'formik';
import { object, ValidationError } from 'yup';
import type { Checks, Problems } from './checks.ts';
import { ruleOf } from './rule.ts';

export function yupProblems(checks: Checks, values: object): Problems {
  const fields = Object.entries(checks);
  const schema = object(Object.fromEntries(fields.map(([path, check]) => [path, ruleOf(check)])));
  const typed = Object.fromEntries(fields.map(([path]) => [path, getIn(values, path)]));
  try {
    schema.validateSync(typed, { abortEarly: false, disableStackTrace: true });
    return {};
  } catch (error) {
    if (!ValidationError.isError(error)) throw error;
    return Object.fromEntries(error.inner.map(({ path, message }) => [path, message]));
  }
}
