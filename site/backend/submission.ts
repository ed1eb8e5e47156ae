import type { SendResult } from '@arbolitos/domain/forms/form.ts';
import type { Language } from '@arbolitos/domain/language.ts';
import { randomUuid } from '@arbolitos/domain/randomUuid.ts';

/** What is stored with every form entry. */
export interface FormContext {
  language: Language;
  noticeVersion: string;
}

/**
 * Gives `send` an ID that stays the same until those values are known to be in, so that a double
 * click, or a retry after a time-out, is stored once.
 */
export function sendOnce<Values>(
  send: (values: Values, context: FormContext, id: string) => Promise<SendResult>,
): (values: Values, context: FormContext) => Promise<SendResult> {
  const unconfirmed = new Map<string, string>();
  return async (values, context) => {
    const key = JSON.stringify(values);
    const id = unconfirmed.get(key) ?? randomUuid();
    unconfirmed.set(key, id);
    const result = await send(values, context, id);
    if (result === 'sent') unconfirmed.delete(key);
    return result;
  };
}

export function resultOfStatus(status: number | undefined): SendResult {
  if (status === 429) return 'limited';
  return status !== undefined && status >= 200 && status < 300 ? 'sent' : 'failed';
}
