import { DAY_MS } from '@arbolitos/domain/dates.ts';
import { Hono, type Context } from 'hono';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { StandIn, StandInOptions } from '../standInTypes.ts';
import { alwaysBounces, bounceOf, signedEvent, WEBHOOK_SECRET } from './bounces.ts';
import { mailRequest, openMailbox, type SentMail } from './mailbox.ts';
import { MAILBOX_POLICY, mailboxPage } from './mailboxPage.ts';

const API_KEY = 're_local';
const KEY_MEMORY_MS = DAY_MS;

/** Set with PUT /local/mail/faults. An empty object restores good service. */
const faultsRequest = z.object({
  /** `down` answers 500 and sends nothing. `lost-reply` sends, and then answers 500. */
  outage: z.enum(['down', 'lost-reply']).optional(),
  /** Requests beyond this many in one second get 429. */
  perSecond: z.number().optional(),
  retryAfter: z.number().default(1),
  /** What is left of the day's quota. Each mail takes one, and at 0 the answer is 429. */
  quotaLeft: z.number().optional(),
});
export type MailFaults = z.input<typeof faultsRequest>;

function refuse(context: Context, statusCode: ContentfulStatusCode, name: string, message: string): Response {
  return context.json({ statusCode, name, message }, statusCode);
}

/** The part of Resend's HTTP API that the site uses, and a page that shows what it received. */
export function createMailStandIn({ apiUrl, dataDir }: StandInOptions): StandIn {
  const mailbox = openMailbox(join(dataDir, 'mail.jsonl'));
  let faults = faultsRequest.parse({});
  let lastSecond: number[] = [];
  const app = new Hono();

  async function bounce(mail: SentMail): Promise<number> {
    const request = { method: 'POST', ...signedEvent(bounceOf(mail)) };
    const response = await fetch(`${apiUrl}/functions/v1/resend-webhook`, request);
    await response.arrayBuffer();
    return response.status;
  }

  app.post('/emails', async (context) => {
    const now = Date.now();
    if (context.req.header('Authorization') !== `Bearer ${API_KEY}`) {
      return refuse(context, 403, 'invalid_api_key', 'API key is invalid.');
    }
    if (faults.outage === 'down') return refuse(context, 500, 'application_error', 'The service is down.');
    lastSecond = [...lastSecond.filter((instant) => instant > now - 1000), now];
    if (lastSecond.length > (faults.perSecond ?? Infinity)) {
      context.header('retry-after', String(faults.retryAfter));
      return refuse(context, 429, 'rate_limit_exceeded', 'Too many requests.');
    }

    const key = context.req.header('Idempotency-Key');
    if (key !== undefined && (key.length < 1 || key.length > 256)) {
      return refuse(context, 400, 'invalid_idempotency_key', 'The key must have 1 to 256 characters.');
    }
    const { data: mail, error } = mailRequest.safeParse(await context.req.json().catch(() => undefined));
    if (error) return refuse(context, 422, 'validation_error', z.prettifyError(error));

    const earlier = mailbox.mails.find(
      (sent) => key && sent.idempotency_key === key && Date.parse(sent.created_at) > now - KEY_MEMORY_MS,
    );
    if (earlier && !isDeepStrictEqual(mailRequest.parse(earlier), mail)) {
      return refuse(context, 409, 'invalid_idempotent_request', 'This key was used with another payload.');
    }
    const id = earlier?.id ?? randomUUID();
    if (!earlier) {
      if (faults.quotaLeft === 0)
        return refuse(context, 429, 'daily_quota_exceeded', 'The quota is used up.');
      if (faults.quotaLeft) faults.quotaLeft--;
      const sent = { id, ...mail, created_at: new Date(now).toISOString(), idempotency_key: key };
      mailbox.add(sent);
      // Before the reply, which is the harder order for the sender.
      if (mail.to.some(alwaysBounces)) await bounce(sent);
    }

    if (faults.outage === 'lost-reply')
      return refuse(context, 500, 'application_error', 'The reply was lost.');
    return context.json({ id });
  });

  app.post('/emails/:id/bounce', async (context) => {
    const mail = mailbox.mails.find(({ id }) => id === context.req.param('id'));
    if (!mail) return refuse(context, 404, 'not_found', 'No such e-mail.');
    return context.json({ webhookStatus: await bounce(mail) });
  });

  app.put('/faults', async (context) => {
    const { data, error } = faultsRequest.safeParse(await context.req.json().catch(() => undefined));
    if (error) return refuse(context, 422, 'validation_error', z.prettifyError(error));
    faults = data;
    lastSecond = [];
    return context.json(faults);
  });

  app.get('/', (context) => {
    context.header('Cache-Control', 'no-store');
    if (context.req.header('Accept')?.includes('application/json')) {
      const address = context.req.query('to');
      return context.json(mailbox.mails.filter(({ to }) => address === undefined || to.includes(address)));
    }
    context.header('Content-Security-Policy', MAILBOX_POLICY);
    return context.html(mailboxPage(mailbox.mails, context.req.query('id')));
  });

  return {
    app,
    env: {
      RESEND_API_KEY: API_KEY,
      RESEND_BASE_URL: `${apiUrl}/local/mail`,
      MAIL_FROM: 'correo@example.org',
      MAIL_PER_SECOND: '200',
      MAIL_PER_DAY: '1000000',
      RESEND_WEBHOOK_SECRET: WEBHOOK_SECRET,
    },
  };
}
