import type { ZodMiniType } from 'zod/mini';
import { parseJson } from '../core/parseJson.ts';
import { CODE_MAIL } from './codeMail.ts';
import { CONSENT_MAIL } from './consentMail.ts';
import { DESK_MAILS } from './deskMails.ts';
import { DONATION_MAILS } from './donationMails.ts';
import { FOREST_MAILS } from './forestMails.ts';
import { FORM_MAILS } from './formMails.ts';
import { LIMIT_MAIL } from './limitMail.ts';
import { layOutMail } from './mailLayout.ts';
import type { MailContent, MailContext, MailTemplates, RenderedMail } from './mailTypes.ts';
import { MEMBER_MAILS } from './memberMails.ts';
import { PRESENT_MAILS } from './presentMails.ts';
import { MAIL_PAYLOADS, type MailKind, type MailPayloads } from './shapes.ts';
import { TREE_MAILS } from './treeMails.ts';

const SHAPES: { [Kind in MailKind]: ZodMiniType<MailPayloads[Kind]> } = MAIL_PAYLOADS;

const TEMPLATES: MailTemplates = {
  ...FORM_MAILS,
  ...DONATION_MAILS,
  ...CODE_MAIL,
  ...CONSENT_MAIL,
  ...DESK_MAILS,
  ...FOREST_MAILS,
  ...LIMIT_MAIL,
  ...MEMBER_MAILS,
  ...PRESENT_MAILS,
  ...TREE_MAILS,
};

const isMailKind = (kind: string): kind is MailKind => Object.hasOwn(TEMPLATES, kind);

function contentOf<Kind extends MailKind>(kind: Kind, payload: unknown, context: MailContext): MailContent {
  return TEMPLATES[kind](parseJson(`The payload of ${kind}`, SHAPES[kind], payload), context);
}

/** Pure: a retry must send the very same mail, or the service refuses its idempotency key. */
export function renderMail(kind: string, payload: unknown, context: MailContext): RenderedMail {
  if (!isMailKind(kind)) throw new Error(`No template for mail of kind "${kind}"`);
  const content = contentOf(kind, payload, context);
  return { ...layOutMail(content, context), files: content.files, newsToken: content.newsToken };
}
