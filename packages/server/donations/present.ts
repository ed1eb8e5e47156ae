import { DAY_MS } from '@arbolitos/domain/dates.ts';
import type { StartDonationRequest } from '@arbolitos/domain/donations/api.ts';
import { eachDetail } from '@arbolitos/domain/donations/details.ts';
import { normalizeEmail } from '@arbolitos/domain/fields/email.ts';
import { cleanParagraphs } from '@arbolitos/domain/fields/text.ts';
import { PRESENT_CHANGES_PER_HOUR } from '@arbolitos/domain/limits.ts';
import { checkSendOn, presentChecks } from '@arbolitos/domain/presents/fields.ts';
import { presentShape } from '@arbolitos/domain/presents/shapes.ts';
import { z } from 'zod';
import { nullable } from 'zod/mini';
import { askSql } from '../core/callSql.ts';
import { checked } from '../core/fields.ts';
import { HttpError, readJson } from '../core/http.ts';
import { enforceLimit } from '../core/rateLimit.ts';
import type { Action } from './action.ts';
import { receiptRequest, requireDonation } from './donationRow.ts';
import { refusal } from './refusal.ts';

/** A form that was filled in before midnight may arrive after it, so yesterday counts as today. */
function checkDay(typed: string): string | undefined {
  const problem = checkSendOn(typed, new Date());
  return problem === 'past' ? checkSendOn(typed, new Date(Date.now() - DAY_MS)) : problem;
}

const delivery = {
  recipientEmail: checked(presentChecks.recipientEmail, normalizeEmail),
  sendOn: checked(checkDay).optional(),
};

export const presentOrder = z.object({
  recipientName: checked(presentChecks.recipientName),
  message: checked(presentChecks.message, cleanParagraphs).optional(),
  ...delivery,
});

/** A present is bought by the tree. Forest, project, dedication and listing are for whoever uses its code to choose. */
export function withPresentAlone(form: StartDonationRequest): StartDonationRequest {
  if (!form.present) return form;
  if (form.pledge.kind !== 'tree') throw new HttpError(400, 'invalid', { fields: { pledge: 'invalid' } });
  return {
    ...form,
    ...eachDetail(() => undefined),
    forest: undefined,
    projectSlug: undefined,
    listing: undefined,
  };
}

const changeRequest = receiptRequest.extend(delivery);

export const changePresent: Action<'change-present'> = async (request, dependencies) => {
  const { receiptToken: token, recipientEmail, sendOn } = await readJson(request, changeRequest);
  const { id } = await requireDonation(dependencies, { token });
  // Each bounce lets the buyer try another address, and bounces cost the sender's good name.
  await enforceLimit(request, dependencies, {
    bucket: 'present-changes',
    perHour: PRESENT_CHANGES_PER_HOUR,
    subject: id,
  });
  const present = await askSql(
    dependencies,
    'change_present',
    { token, mailbox: recipientEmail, day: sendOn },
    nullable(presentShape),
  );
  if (!present) throw refusal('donation_not_found');
  return present;
};
