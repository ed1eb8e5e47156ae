import { parseGiftCode } from '@arbolitos/domain/donations/codes.ts';
import { eachDetail } from '@arbolitos/domain/donations/details.ts';
import { amountFieldOf, type DonationDraft } from '@arbolitos/domain/donations/draft.ts';
import { donationChecks } from '@arbolitos/domain/donations/fields.ts';
import { MAX_ONLINE_AMOUNT } from '@arbolitos/domain/donations/pledge.ts';
import { cleanLine } from '@arbolitos/domain/fields/text.ts';
import { parseAmount } from '@arbolitos/domain/parseAmount.ts';
import { problemsIn, type Checks, type Problems } from '../../../primitives/Field/checks.ts';

export const isBlank = (typed: string): boolean => cleanLine(typed) === '';

function checkAmount(typed: string): string | undefined {
  const parsed = parseAmount(typed);
  if ('problem' in parsed) return parsed.problem;
  return parsed.centavos > MAX_ONLINE_AMOUNT ? 'aboveMaximum' : undefined;
}

function giftChecks(draft: DonationDraft): Checks {
  if (draft.card === 'tree') return { treeCount: (typed) => (Number(typed) >= 1 ? undefined : 'required') };
  if (draft.card === 'photo')
    return Object.fromEntries(
      draft.treeNames.map((_, index) => [`treeNames[${index}]`, donationChecks.treeName]),
    );
  const field = amountFieldOf(draft);
  return field ? { [field]: checkAmount } : {};
}

/** The checks of the draft's card and step. */
export function checksOf(draft: DonationDraft): Checks {
  const { email, firstName, lastName, phone, publicName } = donationChecks;
  if (draft.step === 1) return { ...giftChecks(draft), email };
  return {
    firstName,
    lastName,
    phone,
    ...eachDetail((detail) => donationChecks[detail]),
    ...(draft.isListed && { publicName }),
    ...(draft.method === 'gift' && { giftCode: (typed) => (parseGiftCode(typed) ? undefined : 'invalid') }),
  };
}

/** Formik's own errors come a moment late, and the buttons must be right in the first render. */
export const problemsOf = (draft: DonationDraft): Problems => problemsIn(checksOf(draft), draft);

export const hasProblems = (draft: DonationDraft): boolean => Object.keys(problemsOf(draft)).length > 0;
