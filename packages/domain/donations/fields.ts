/** The wizard and the function run these same checks. */
import { checkEmail } from '../fields/email.ts';
import { checkPhone } from '../fields/phone.ts';
import { characterCount, checkLine, cleanLine, type FieldError } from '../fields/text.ts';
import { CONTACT_PHONE_MIN_DIGITS, NAME_MAX_LENGTH } from '../limits.ts';
import { eachDetail } from './details.ts';

export const TREE_NAME_MAX_LENGTH = 25;
/** It has to fit a row of the leaderboard. */
export const PUBLIC_NAME_MAX_LENGTH = 60;

type Check = (typed: string) => FieldError | undefined;

const line =
  (min: number, max: number): Check =>
  (typed) =>
    checkLine(typed, { min, max });

export const donationChecks = {
  email: checkEmail,
  firstName: line(1, NAME_MAX_LENGTH),
  lastName: line(1, NAME_MAX_LENGTH),
  phone: (typed) => (cleanLine(typed) === '' ? undefined : checkPhone(typed, CONTACT_PHONE_MIN_DIGITS)),
  treeName: line(1, TREE_NAME_MAX_LENGTH),
  ...eachDetail(() => line(0, NAME_MAX_LENGTH)),
  publicName: line(1, PUBLIC_NAME_MAX_LENGTH),
} satisfies Record<string, Check>;

/** Negative once the name is too long. */
export function charactersLeft(treeName: string): number {
  return TREE_NAME_MAX_LENGTH - characterCount(cleanLine(treeName));
}
