/** The forms and the function run these same checks. The migration repeats the lengths. */
import { dayInMexico } from '../dates.ts';
import { checkEmail } from '../fields/email.ts';
import { checkLine, checkParagraphs, type FieldError } from '../fields/text.ts';

export const RECIPIENT_NAME_MAX_LENGTH = 60;
export const PRESENT_MESSAGE_MAX_LENGTH = 300;

export const presentChecks = {
  recipientName: (typed) => checkLine(typed, { min: 1, max: RECIPIENT_NAME_MAX_LENGTH }),
  recipientEmail: checkEmail,
  message: (typed) => checkParagraphs(typed, { max: PRESENT_MESSAGE_MAX_LENGTH }),
} satisfies Record<string, (typed: string) => FieldError | undefined>;

/** From today in Mexico City to the same day next year. */
export function sendingDays(now: Date): { min: string; max: string } {
  const min = dayInMexico(now);
  return { min, max: `${Number(min.slice(0, 4)) + 1}${min.slice(4).replace('-02-29', '-02-28')}` };
}

export function checkSendOn(typed: string, now: Date): 'invalid' | 'past' | 'tooFar' | undefined {
  // A day that does not exist comes back as another, or as null.
  const isDay = /^\d{4}-\d{2}-\d{2}$/.test(typed) && new Date(typed).toJSON()?.startsWith(typed);
  if (!isDay) return 'invalid';
  const { min, max } = sendingDays(now);
  if (typed < min) return 'past';
  return typed > max ? 'tooFar' : undefined;
}
