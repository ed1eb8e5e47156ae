import { checkEmail } from '@arbolitos/domain/fields/email.ts';
import { parseJsonOrNothing } from '@arbolitos/server/core/parseJson.ts';
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { z } from 'zod';

const address = z.string().refine((value) => !checkEmail(value));
export const mailRequest = z
  .object({
    from: z.string().includes('@'),
    to: z.union([address.transform((one) => [one]), z.array(address).min(1).max(50)]),
    subject: z.string().regex(/^[^\r\n]+$/),
    html: z.string().optional(),
    text: z.string().optional(),
    reply_to: address.optional(),
    headers: z.record(z.string(), z.string()).optional(),
    attachments: z.array(z.object({ filename: z.string(), content: z.base64() })).optional(),
  })
  .refine(({ html, text }) => html || text, 'Missing `html` or `text` field.');

export interface SentMail extends z.infer<typeof mailRequest> {
  id: string;
  created_at: string;
  idempotency_key?: string;
}

export interface Mailbox {
  /** Newest first. */
  mails: readonly SentMail[];
  add(mail: SentMail): void;
}

/** One JSON line for each mail. */
export function openMailbox(file: string): Mailbox {
  const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n') : [];
  // A line may be blank, or cut short by a crash before the mail was acknowledged.
  const mails = lines.map(parseJsonOrNothing).filter(Boolean).reverse() as SentMail[];
  return {
    mails,
    add(mail) {
      appendFileSync(file, `\n${JSON.stringify(mail)}`);
      mails.unshift(mail);
    },
  };
}
