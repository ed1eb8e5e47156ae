import { CONSENT_STATES } from '@arbolitos/domain/consent.ts';
import { z } from 'zod';
import * as mini from 'zod/mini';
import { askSql } from '../core/callSql.ts';
import { tokenField } from '../core/fields.ts';
import { readJson } from '../core/http.ts';
import type { Action } from './action.ts';
import { refusal } from './refusal.ts';

const choice = z.object({ consentToken: tokenField, wanted: z.boolean().optional() });
const stateOrNull = mini.nullable(mini.enum(CONSENT_STATES));

export const chooseConsent: Action<'consent'> = async (request, dependencies) => {
  const { consentToken, wanted } = await readJson(request, choice);
  const state = await askSql(
    dependencies,
    'set_consent',
    { consent_token: consentToken, wanted },
    stateOrNull,
  );
  if (!state) throw refusal('link_expired');
  return { state };
};
