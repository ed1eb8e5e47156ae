import { z } from 'zod';
import { baseUrl, readEnvironment, type Environment } from '../core/configuration.ts';
import type { RenderedMail } from '../documents/mailTypes.ts';
import type { Attachment } from './attachments.ts';

export type OutgoingMail = RenderedMail & { attachments?: Attachment[]; headers?: Record<string, string> };

export type Delivery =
  | { outcome: 'sent'; providerId: string }
  /** The service will never take this mail. */
  | { outcome: 'refused'; reason: string }
  /** The fault is not this mail's: an outage, a limit, a wrong key. */
  | { outcome: 'unavailable'; reason: string; pauseSeconds?: number };

export interface MailService {
  perSecond: number;
  perDay: number;
  send(to: string, mail: OutgoingMail, idempotencyKey: string): Promise<Delivery>;
}

const TIMEOUT_MS = 15_000;
const LONGEST_PAUSE_SECONDS = 3600;
const QUOTA_PAUSE_SECONDS = 900;
/** That of Resend's free plan. */
export const DEFAULT_MAIL_PER_DAY = 100;

/** A bad key or sender can arrive as a plain `validation_error`, like a bad recipient. */
const OUR_SETTINGS = /invalid_from_address|`from`|api key/i;

export const mailVariables = z.object({
  RESEND_API_KEY: z.string(),
  RESEND_BASE_URL: baseUrl.default('https://api.resend.com'),
  MAIL_FROM: z.string().regex(/^([^<>]*<[^\s<>@]+@[^\s<>@]+>|[^\s<>@]+@[^\s<>@]+)$/),
  MAIL_PER_SECOND: z.coerce.number().positive().default(2),
  MAIL_PER_DAY: z.coerce.number().pipe(z.int32().positive()).default(DEFAULT_MAIL_PER_DAY),
});

/** Apart from the others, so that mail goes out without it. */
export const bounceVariables = z.object({
  RESEND_WEBHOOK_SECRET: z.string().regex(/^whsec_[A-Za-z0-9+/]+=*$/),
});

const reply = z.object({ id: z.string(), name: z.string(), message: z.string() }).partial().catch({});

async function readDelivery(response: Response): Promise<Delivery> {
  const { id, name = '', message = '' } = reply.parse(await response.json().catch(() => undefined));
  if (response.ok && id) return { outcome: 'sent', providerId: id };

  const reason = `${response.status} ${name} ${message}`.trim();
  if (response.status === 429) {
    const asked = Math.ceil(Number(response.headers.get('retry-after'))) || 0;
    // With the quota used up all mail waits together, so that the most urgent is first when there is room.
    const needed = Math.max(asked, name.includes('quota') ? QUOTA_PAUSE_SECONDS : 0);
    const pauseSeconds = needed > 0 ? Math.min(needed, LONGEST_PAUSE_SECONDS) : undefined;
    return { outcome: 'unavailable', reason, pauseSeconds };
  }
  const isAboutThisMail =
    name === 'invalid_idempotent_request' ||
    ([400, 422].includes(response.status) && name !== '' && !OUR_SETTINGS.test(`${name} ${message}`));
  return { outcome: isAboutThisMail ? 'refused' : 'unavailable', reason };
}

export function createResend(env: Environment): MailService {
  const { RESEND_API_KEY, RESEND_BASE_URL, MAIL_FROM, MAIL_PER_SECOND, MAIL_PER_DAY } = readEnvironment(
    env,
    mailVariables,
  );
  return {
    perSecond: MAIL_PER_SECOND,
    perDay: MAIL_PER_DAY,
    send: (to, { subject, html, text, replyTo, attachments, headers }, idempotencyKey) =>
      fetch(`${RESEND_BASE_URL}/emails`, {
        method: 'POST',
        headers: {
          Authorization: `Bearer ${RESEND_API_KEY}`,
          'Content-Type': 'application/json',
          'Idempotency-Key': idempotencyKey,
        },
        body: JSON.stringify({
          from: MAIL_FROM,
          to: [to],
          subject,
          html,
          text,
          reply_to: replyTo,
          attachments,
          headers,
        }),
        signal: AbortSignal.timeout(TIMEOUT_MS),
      }).then(readDelivery, (error: unknown) => ({ outcome: 'unavailable', reason: String(error) })),
  };
}
