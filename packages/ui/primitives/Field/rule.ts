import { string, type StringSchema } from 'yup';

/** One of the domain's checks as a yup rule, whose message is the problem's name unless `describe` words it. */
export function ruleOf<Problem extends string>(
  check: (typed: string) => Problem | undefined,
  describe: (problem: Problem) => string = String,
): StringSchema {
  return string().test((typed = '', { createError }) => {
    const problem = check(typed);
    return !problem || createError({ message: () => describe(problem) });
  });
}
