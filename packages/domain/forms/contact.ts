import { checkEmail } from '../fields/email.ts';
import { checkPhone } from '../fields/phone.ts';
import { checkLine, checkParagraphs } from '../fields/text.ts';
import {
  CONTACT_NAME_MIN_LENGTH,
  CONTACT_PHONE_MIN_DIGITS,
  MESSAGE_MAX_LENGTH,
  MESSAGE_MIN_LENGTH,
  NAME_MAX_LENGTH,
} from '../limits.ts';
import type { FieldChecks } from './form.ts';

export interface ContactValues {
  name: string;
  email: string;
  phone: string;
  message: string;
}

/** What the form sends. */
export interface ContactMessage extends ContactValues {
  /** The box for the organisation's updates was ticked. */
  wantsUpdates?: boolean;
}

export const contactChecks: FieldChecks<ContactValues> = {
  name: (typed) => checkLine(typed, { min: CONTACT_NAME_MIN_LENGTH, max: NAME_MAX_LENGTH }),
  email: checkEmail,
  phone: (typed) => checkPhone(typed, CONTACT_PHONE_MIN_DIGITS),
  message: (typed) => checkParagraphs(typed, { min: MESSAGE_MIN_LENGTH, max: MESSAGE_MAX_LENGTH }),
};
