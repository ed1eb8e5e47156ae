import { checkEmail, normalizeEmail } from '@arbolitos/domain/fields/email.ts';
import type { ForestActions } from '@arbolitos/domain/forests/owned.ts';
import {
  FOREST_REQUESTS_PER_HOUR,
  FOREST_REQUESTS_PER_MAILBOX_PER_HOUR,
} from '@arbolitos/domain/forests/personal.ts';
import { ownedForestRow } from '@arbolitos/domain/forests/shapes.ts';
import { z } from 'zod';
import { askSql, callSql } from '../core/callSql.ts';
import type { Dependencies, Handler } from '../core/dependencies.ts';
import { checked, languageField, noticeVersionField, tokenField } from '../core/fields.ts';
import { HttpError, json, readJson } from '../core/http.ts';
import { enforceLimit, readLimitedForm, type Limit } from '../core/rateLimit.ts';
import { columnsOf, forestForm, requireLastDay } from './forestForm.ts';

type Action<Name extends keyof ForestActions> = (
  request: Request,
  dependencies: Dependencies,
) => Promise<ForestActions[Name]['response']>;

const OPENINGS: Limit = { bucket: 'forests', perHour: FOREST_REQUESTS_PER_HOUR };
const LINKS: Limit = { bucket: 'forest-links', perHour: FOREST_REQUESTS_PER_HOUR };

const linkRequest = z.object({ email: checked(checkEmail, normalizeEmail), language: languageField });
const openRequest = forestForm.extend({
  ...linkRequest.shape,
  idempotencyKey: z.guid(),
  noticeVersion: noticeVersionField,
});
const ownerRequest = z.object({ linkToken: tokenField });
const editRequest = forestForm.extend(ownerRequest.shape);

async function enforceMailLimits(
  request: Request,
  dependencies: Dependencies,
  limit: Limit,
  mailbox: string,
): Promise<void> {
  await enforceLimit(request, dependencies, limit);
  await enforceLimit(request, dependencies, {
    bucket: `${limit.bucket}-to-mailbox`,
    perHour: FOREST_REQUESTS_PER_MAILBOX_PER_HOUR,
    subject: mailbox,
  });
}

const tokenOf = async (request: Request): Promise<{ token: string }> => ({
  token: (await readJson(request, ownerRequest)).linkToken,
});

const setClosed =
  (isClosed: boolean): Action<'close'> & Action<'reopen'> =>
  async (request, dependencies) => {
    const given = { ...(await tokenOf(request)), is_closed: isClosed };
    return askSql(dependencies, 'close_personal_forest', given, ownedForestRow);
  };

const ACTIONS: { [Name in keyof ForestActions]: Action<Name> } = {
  async open(request, dependencies) {
    const entry = await readLimitedForm(request, dependencies, OPENINGS, openRequest);
    const given = {
      request_key: entry.idempotencyKey,
      form: {
        ...columnsOf(entry),
        owner_email: entry.email,
        language: entry.language,
        notice_version: entry.noticeVersion ?? null,
      },
    };
    // Not a limit's `repeatKey`: two forms that replace each other by turns would then mail without end.
    if (await callSql(dependencies, 'is_forest_requested', given)) return {};
    requireLastDay(entry.endsOn);
    await enforceMailLimits(request, dependencies, OPENINGS, entry.email);
    await callSql(dependencies, 'open_personal_forest', given);
    return {};
  },

  /** An unknown address gets the same answers as an owner's, limits included. */
  async link(request, dependencies) {
    const { email, language } = await readLimitedForm(request, dependencies, LINKS, linkRequest);
    await enforceMailLimits(request, dependencies, LINKS, email);
    await callSql(dependencies, 'send_forest_links', { mailbox: email, in_language: language });
    return {};
  },

  read: async (request, dependencies) =>
    askSql(dependencies, 'read_personal_forest', await tokenOf(request), ownedForestRow),

  confirm: async (request, dependencies) =>
    askSql(dependencies, 'confirm_personal_forest', await tokenOf(request), ownedForestRow),

  async edit(request, dependencies) {
    const { linkToken: token, ...fields } = await readJson(request, editRequest);
    const saved = await askSql(dependencies, 'read_personal_forest', { token }, ownedForestRow);
    if (saved.status === 'hidden') return saved;
    requireLastDay(fields.endsOn, saved.forest.endsOn);
    return askSql(dependencies, 'edit_personal_forest', { token, form: columnsOf(fields) }, ownedForestRow);
  },

  close: setClosed(true),
  reopen: setClosed(false),
};

/** `forests`: all that a visitor does to open a personal forest and look after it. */
export const forests: Handler = async (request, dependencies) => {
  const { pathname } = new URL(request.url);
  const [, action] = Object.entries(ACTIONS).find(([name]) => pathname.endsWith(`/forests/${name}`)) ?? [];
  if (!action) throw new HttpError(404, 'not_found');
  return json(await action(request, dependencies));
};
