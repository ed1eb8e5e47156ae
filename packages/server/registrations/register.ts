import { editions } from '@arbolitos/content-loader/generated/editions.ts';
import { dayInMexico } from '@arbolitos/domain/dates.ts';
import { normalizeEmail } from '@arbolitos/domain/fields/email.ts';
import { registrationChecks } from '@arbolitos/domain/forms/registration.ts';
import { REGISTRATIONS_PER_HOUR } from '@arbolitos/domain/limits.ts';
import { z } from 'zod';
import { callSql } from '../core/callSql.ts';
import type { Handler } from '../core/dependencies.ts';
import { checked, languageField, noticeVersionField } from '../core/fields.ts';
import { json } from '../core/http.ts';
import { enforceLimit, readLimitedForm } from '../core/rateLimit.ts';
import { chooseEdition } from './chooseEdition.ts';

const choose = (year?: number | null): ReturnType<typeof chooseEdition> =>
  chooseEdition(editions.es, dayInMexico(new Date()), year);

const registration = z.object({
  fullName: checked(registrationChecks.fullName),
  email: checked(registrationChecks.email, normalizeEmail),
  phone: checked(registrationChecks.phone),
  teamName: checked(registrationChecks.teamName).nullish(),
  language: languageField,
  noticeVersion: noticeVersionField,
  edition: z.int('invalid').min(1000, 'invalid').max(9999, 'invalid').nullish().refine(choose, 'invalid'),
});

/** `send-registration-email`. The mail is queued, so an outage of the mail service fails nobody. */
export const register: Handler = async (request, dependencies) => {
  const limit = { bucket: 'registrations', perHour: REGISTRATIONS_PER_HOUR };
  const entry = await readLimitedForm(request, dependencies, limit, registration);
  const key = request.headers.get('Idempotency-Key') || null;
  await enforceLimit(request, dependencies, { ...limit, repeatKey: JSON.stringify([key, entry]) });
  const isNew = await callSql(dependencies, 'enter_team', {
    full_name: entry.fullName,
    email: entry.email,
    phone: entry.phone,
    team_name: entry.teamName || null,
    language: entry.language,
    notice_version: entry.noticeVersion,
    idempotency_key: key,
    ...choose(entry.edition),
  });
  return json({ registered: true, ...(!isNew && { repeated: true }) });
};
