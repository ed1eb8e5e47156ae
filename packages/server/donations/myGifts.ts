import { myGifts } from '@arbolitos/domain/donations/shapes.ts';
import { GIFTS_LINKS_PER_HOUR, GIFTS_LINKS_PER_MAILBOX_PER_HOUR } from '@arbolitos/domain/limits.ts';
import { z } from 'zod';
import { nullable } from 'zod/mini';
import { askSql, callSql } from '../core/callSql.ts';
import { languageField, tokenField } from '../core/fields.ts';
import { readJson } from '../core/http.ts';
import { enforceLimit, readLimitedForm } from '../core/rateLimit.ts';
import type { Action } from './action.ts';
import { refusal } from './refusal.ts';
import { emailField } from './startRequest.ts';

const LINK_HOURS = 24;
const LINKS_LIMIT = { bucket: 'gifts-links', perHour: GIFTS_LINKS_PER_HOUR };

const linkRequest = z.object({ email: emailField, language: languageField });

/** An unknown address gets the same answers as a donor's, limits included. */
export const sendGiftsLink: Action<'gifts-link'> = async (request, dependencies) => {
  const { email, language } = await readLimitedForm(request, dependencies, LINKS_LIMIT, linkRequest);
  await enforceLimit(request, dependencies, LINKS_LIMIT);
  await enforceLimit(request, dependencies, {
    bucket: 'gifts-links-to-mailbox',
    perHour: GIFTS_LINKS_PER_MAILBOX_PER_HOUR,
    subject: email,
  });
  await callSql(dependencies, 'send_gifts_link', {
    mailbox: email,
    in_language: language,
    valid_hours: LINK_HOURS,
  });
  return { expiresInHours: LINK_HOURS };
};

export const readMyGifts: Action<'my-gifts'> = async (request, dependencies) => {
  const { linkToken } = await readJson(request, z.object({ linkToken: tokenField }));
  const gifts = await askSql(dependencies, 'my_gifts', { token: linkToken }, nullable(myGifts));
  if (!gifts) throw refusal('link_expired');
  return gifts;
};
