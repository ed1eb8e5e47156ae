import { parseGiftCode } from '@arbolitos/domain/donations/codes.ts';
import { eachDetail } from '@arbolitos/domain/donations/details.ts';
import { amountFieldOf, type DonationDraft } from '@arbolitos/domain/donations/draft.ts';
import { donationChecks } from '@arbolitos/domain/donations/fields.ts';
import { MAX_ONLINE_AMOUNT } from '@arbolitos/domain/donations/pledge.ts';
import { cleanLine } from '@arbolitos/domain/fields/text.ts';
import { parseAmount } from '@arbolitos/domain/parseAmount.ts';
import { array, number, object, ValidationError, type AnyObjectSchema, type ObjectShape } from 'yup';
import { ruleOf } from '../../../primitives/Field/rule.ts';

/** What is wrong, by field: `{ 'treeNames[2]': 'tooLong' }`. */
export type Problems = Partial<Record<string, string>>;

export const isBlank = (typed: string): boolean => cleanLine(typed) === '';

function checkAmount(typed: string): string | undefined {
  const parsed = parseAmount(typed);
  if ('problem' in parsed) return parsed.problem;
  return parsed.centavos > MAX_ONLINE_AMOUNT ? 'aboveMaximum' : undefined;
}

function giftRules(draft: DonationDraft): ObjectShape {
  if (draft.card === 'tree') return { treeCount: number().min(1, 'required') };
  if (draft.card === 'photo') return { treeNames: array(ruleOf(donationChecks.treeName)) };
  const field = amountFieldOf(draft);
  return field ? { [field]: ruleOf(checkAmount) } : {};
}

/** The rules of the draft's card and step. */
export function schemaOf(draft: DonationDraft): AnyObjectSchema {
  if (draft.step === 1) return object({ ...giftRules(draft), email: ruleOf(donationChecks.email) });
  return object({
    firstName: ruleOf(donationChecks.firstName),
    lastName: ruleOf(donationChecks.lastName),
    phone: ruleOf(donationChecks.phone),
    ...eachDetail((detail) => ruleOf(donationChecks[detail])),
    ...(draft.isListed && { publicName: ruleOf(donationChecks.publicName) }),
    ...(draft.method === 'gift' && {
      giftCode: ruleOf((typed) => (parseGiftCode(typed) ? undefined : 'invalid')),
    }),
  });
}

/** Formik's own errors come a moment late, and the buttons must be right in the first render. */
export function problemsOf(draft: DonationDraft): Problems {
  try {
    schemaOf(draft).validateSync(draft, { abortEarly: false, disableStackTrace: true });
    return {};
  } catch (error) {
    if (!ValidationError.isError(error)) throw error;
    return Object.fromEntries(error.inner.map(({ path, message }) => [path, message]));
  }
}

export const hasProblems = (draft: DonationDraft): boolean => Object.keys(problemsOf(draft)).length > 0;
