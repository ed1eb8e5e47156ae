import type { TaxDetails } from '@arbolitos/domain/donations/api.ts';
import { parseConfirmationId } from '@arbolitos/domain/donations/codes.ts';
import { taxProblems } from '@arbolitos/domain/donations/tax.ts';
import { checkEmail } from '@arbolitos/domain/fields/email.ts';
import { lazy, object, string, type Lazy, type StringSchema } from 'yup';

export interface TaxValues extends TaxDetails {
  confirmationId: string;
  email: string;
}

export const EMPTY_VALUES: TaxValues = {
  confirmationId: '',
  email: '',
  rfc: '',
  legalName: '',
  postalCode: '',
  regime: '',
  use: '',
};

export const FIELD_NAMES = Object.keys(EMPTY_VALUES) as (keyof TaxValues)[];

/** One of the domain's checks as a rule, whose message is the problem's name. */
const ruleOf = (check: (typed: string) => string | undefined): StringSchema =>
  string().test((typed = '', { createError }) => {
    const problem = check(typed);
    return !problem || createError({ message: () => problem });
  });

/** The tax fields are judged together: the regime must fit the RFC, and the use the regime. */
export const taxSchemaOf = ({ asksForDonation }: { asksForDonation: boolean }): Lazy<object> =>
  lazy((given: Partial<TaxValues>) => {
    // Formik hands over an empty field as undefined.
    const { rfc = '', legalName = '', postalCode = '', regime = '', use = '' } = given;
    const problems = Object.entries(taxProblems({ rfc, legalName, postalCode, regime, use }));
    return object({
      ...(asksForDonation && {
        confirmationId: ruleOf((typed) => (parseConfirmationId(typed) ? undefined : 'invalid')),
        email: ruleOf(checkEmail),
      }),
      ...Object.fromEntries(problems.map(([name, problem]) => [name, ruleOf(() => problem)])),
    });
  });
