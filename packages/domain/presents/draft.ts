/** A present while it is being typed. These fields travel beside those of the wizard's draft. */
import { dayInMexico } from '../dates.ts';
import { normalizeEmail } from '../fields/email.ts';
import { cleanLine, cleanParagraphs } from '../fields/text.ts';
import { checkSendOn, presentChecks } from './fields.ts';
import type { Present, PresentDelivery, PresentOrder } from './records.ts';

export interface DeliveryDraft {
  recipientEmail: string;
  timing: 'now' | 'later';
  /** It counts only for `later`. */
  sendOn: string;
}

export interface PresentDraft extends DeliveryDraft {
  recipientName: string;
  message: string;
}

export const EMPTY_PRESENT: PresentDraft = {
  recipientName: '',
  recipientEmail: '',
  message: '',
  timing: 'now',
  sendOn: '',
};

export type PresentField = Exclude<keyof PresentDraft, 'timing'>;

/** What is wrong, in the order of the form. */
export function presentProblems(draft: PresentDraft, now: Date): Partial<Record<PresentField, string>> {
  const problems = {
    recipientName: presentChecks.recipientName(draft.recipientName),
    message: presentChecks.message(draft.message),
    recipientEmail: presentChecks.recipientEmail(draft.recipientEmail),
    sendOn: draft.timing === 'later' ? checkSendOn(draft.sendOn, now) : undefined,
  };
  return Object.fromEntries(Object.entries(problems).filter(([, problem]) => problem));
}

export function deliveryOf({ recipientEmail, timing, sendOn }: DeliveryDraft): PresentDelivery {
  return { recipientEmail: normalizeEmail(recipientEmail), sendOn: timing === 'later' ? sendOn : undefined };
}

export function presentOrderOf(draft: PresentDraft): PresentOrder {
  return {
    recipientName: cleanLine(draft.recipientName),
    message: cleanParagraphs(draft.message) || undefined,
    ...deliveryOf(draft),
  };
}

/** A stored present, ready to be paid again or corrected. If its day has come, it goes at once. */
export function draftOfPresent(present: Present, now: Date): PresentDraft {
  const isAhead = present.sendOn > dayInMexico(now);
  return {
    recipientName: present.recipientName,
    recipientEmail: present.recipientEmail ?? '',
    message: present.message ?? '',
    timing: isAhead ? 'later' : 'now',
    sendOn: isAhead ? present.sendOn : '',
  };
}

/** The fields of a draft in the tab's storage that were filled in and still make sense. */
export function presentOfStored(stored: unknown): Partial<PresentDraft> {
  const { timing, ...values }: Record<string, unknown> = Object(stored);
  const typed = Object.entries(values).filter(
    ([field, value]) => field in EMPTY_PRESENT && typeof value === 'string' && value,
  );
  return { ...Object.fromEntries(typed), ...(timing === 'later' && { timing }) };
}
