import { organization } from '@arbolitos/content-loader/generated/organization.ts';
import type { Row } from '@arbolitos/domain/database.ts';
import { requireSecretKey } from '../core/caller.ts';
import { callSql } from '../core/callSql.ts';
import type { Dependencies, Handler } from '../core/dependencies.ts';
import { json } from '../core/http.ts';
import { renderMail } from '../documents/mailTemplates.ts';
import { stopNewsHeaders } from '../donations/news.ts';
import { loadAttachments } from './attachments.ts';
import { createResend, type Delivery, type MailService, type OutgoingMail } from './resend.ts';

/** Ends before the next scheduled run starts, so that two runs do not share the service's rate. */
const RUN_MS = 25_000;
/** Requests do not arrive as evenly as they leave. */
const PACE_MARGIN = 1.1;

const wait = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

async function deliver(
  { id, kind, recipient, language, payload }: Row<'outbox'>,
  service: MailService,
  dependencies: Dependencies,
): Promise<Delivery['outcome']> {
  let mail: OutgoingMail;
  try {
    mail = renderMail(kind, payload, { language, siteUrl: dependencies.config.siteUrl });
    mail.attachments = mail.files && (await loadAttachments(mail.files, dependencies));
    if (mail.newsToken) mail.headers = stopNewsHeaders(mail.newsToken, dependencies);
  } catch (error) {
    // A migration can be live before the function that knows its new kind or payload, and Storage can be down.
    await callSql(dependencies, 'postpone_mail', { mail_id: id, reason: String(error) });
    return 'refused';
  }

  const delivery = await service.send(recipient ?? organization[language].contact.email, mail, id);
  if (delivery.outcome === 'sent') {
    await callSql(dependencies, 'mark_mail_sent', { mail_id: id, provider_mail_id: delivery.providerId });
  } else if (delivery.outcome === 'refused') {
    await callSql(dependencies, 'mark_mail_failed', { mail_id: id, reason: delivery.reason });
  } else {
    const { reason, pauseSeconds } = delivery;
    await callSql(dependencies, 'postpone_mail', { mail_id: id, reason, pause_seconds: pauseSeconds });
  }
  return delivery.outcome;
}

/** `send-mail`: sends what is due in the outbox, until the service is unavailable. */
export const sendMail: Handler = async (request, dependencies) => {
  requireSecretKey(request, dependencies);
  const service = createResend(dependencies.env);
  const deadline = Date.now() + RUN_MS;
  const totals = { sent: 0, refused: 0, unavailable: 0 };

  // Other mail goes out even if this fails.
  await callSql(dependencies, 'queue_forest_mail', {}).catch(console.error);

  while (Date.now() < deadline && totals.unavailable === 0) {
    const [mail] = await callSql(dependencies, 'lease_mail', { daily_quota: service.perDay });
    if (!mail) break;
    const pace = wait((1000 * PACE_MARGIN) / service.perSecond);
    totals[await deliver(mail, service, dependencies)]++;
    await pace;
  }
  return json(totals);
};
