import type { RegistrationValues } from '@arbolitos/domain/forms/registration.ts';
import { callFunction } from './client.ts';
import { answerOfStatus, sendOnce, type FormContext } from './submission.ts';

/** `edition` is the year that the page showed. */
type Context = FormContext & { edition?: number };
type Body = { repeated?: boolean; limit?: number; scope?: string } | null;

export const sendRegistration = sendOnce<RegistrationValues, Context>(
  'registration',
  async (values, context, id) => {
    const answer = await callFunction<Body>('send-registration-email', {
      body: { ...values, ...context },
      headers: { 'Idempotency-Key': id },
    });
    const { repeated, limit, scope } = answer?.data ?? {};
    return repeated ? 'repeated' : answerOfStatus(answer?.status, limit, scope);
  },
);
