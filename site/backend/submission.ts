import type { SendAnswer } from '@arbolitos/domain/forms/form.ts';
import type { Language } from '@arbolitos/domain/language.ts';
import { randomUuid } from '@arbolitos/domain/randomUuid.ts';
import { tabValue } from '../app/tabStorage.ts';

/** What is stored with every form entry. */
export interface FormContext {
  language: Language;
  noticeVersion: string;
}

/**
 * Gives `send` an ID that stays the same until those values are known to be in, so that a double
 * click, or a retry after a time-out or a reload, is stored once.
 */
export function sendOnce<Values, Context extends FormContext = FormContext>(
  form: string,
  send: (values: Values, context: Context, id: string) => Promise<SendAnswer>,
): (values: Values, context: Context) => Promise<SendAnswer> {
  const unconfirmed = tabValue<Record<string, string>>(`arbolitos:unconfirmed:${form}`);
  return async (values, context) => {
    const key = JSON.stringify(values);
    const ids = unconfirmed.read();
    const id = ids?.[key] ?? randomUuid();
    unconfirmed.write({ ...ids, [key]: id });
    const answer = await send(values, context, id);
    if (answer === 'sent' || answer === 'repeated') unconfirmed.write(null);
    return answer;
  };
}

/** `limit` and `scope` are what a refusal for too many attempts states. */
export function answerOfStatus(status: number | undefined, limit?: number, scope?: string): SendAnswer {
  // One that states no limit comes from a gateway, and not from our own count.
  if (status === 429 && limit) return { limit, isShared: scope === 'shared' };
  return status !== undefined && status >= 200 && status < 300 ? 'sent' : 'failed';
}
