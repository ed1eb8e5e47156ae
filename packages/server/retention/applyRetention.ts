import { retention } from '@arbolitos/content-loader/generated/retention.ts';
import { formatPeriod } from '@arbolitos/domain/retention.ts';
import { callSql } from '../core/callSql.ts';
import type { Dependencies } from '../core/dependencies.ts';

/** Prunes what has outlived the content's periods, when the database says that a run is due. It never rejects. */
export async function applyRetention(dependencies: Dependencies): Promise<void> {
  await callSql(dependencies, 'apply_retention', {
    unpaid_checkouts: formatPeriod(retention.unpaidCheckouts, 'en'),
    sent_mail: formatPeriod(retention.sentMail, 'en'),
    messages: formatPeriod(retention.messages, 'en'),
  }).catch((error: unknown) => console.error('Old personal data could not be pruned', error));
}
