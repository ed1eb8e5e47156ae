import { z } from 'zod';
import { callSql } from '../core/callSql.ts';
import type { Dependencies } from '../core/dependencies.ts';
import { tokenField } from '../core/fields.ts';
import { readJson, readText, validate } from '../core/http.ts';
import type { Action } from './action.ts';
import { refusal } from './refusal.ts';

const choice = z.object({ newsToken: tokenField, wanted: z.boolean() });

/** RFC 8058: a mail program shows its own button, which posts to this address. */
export function stopNewsHeaders(newsToken: string, { config }: Dependencies): Record<string, string> {
  return {
    'List-Unsubscribe': `<${config.supabaseUrl}/functions/v1/donations/news?stop=${newsToken}>`,
    'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
  };
}

/** Only a POST changes anything, so a scanner that opens the address stops nobody's news. */
export const chooseNews: Action<'news'> = async (request, dependencies) => {
  const stop = new URL(request.url).searchParams.get('stop');
  const { newsToken, wanted } = stop
    ? await readText(request).then(() => validate({ newsToken: stop, wanted: false }, choice))
    : await readJson(request, choice);
  const isKnown = await callSql(dependencies, 'set_tree_news', { news_token: newsToken, wanted });
  if (!isKnown) throw refusal('link_expired');
  return { wanted };
};
