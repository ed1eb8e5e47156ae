import type { NewRow } from '@arbolitos/domain/database.ts';
import { normalizeEmail } from '@arbolitos/domain/fields/email.ts';
import { cleanLine, cleanParagraphs } from '@arbolitos/domain/fields/text.ts';
import type { ContactMessage } from '@arbolitos/domain/forms/contact.ts';
import { withSupabase } from './client.ts';
import { publicTables } from './publicTables.ts';
import { answerOfStatus, sendOnce, type FormContext } from './submission.ts';

const ALREADY_STORED = '23505';

export const sendMessage = sendOnce<ContactMessage, FormContext & { isCompany?: boolean }>(
  'message',
  async (values, { language, noticeVersion, isCompany }, id) => {
    const row: NewRow<'messages'> = {
      id,
      name: cleanLine(values.name),
      email: normalizeEmail(values.email),
      phone: cleanLine(values.phone),
      message: cleanParagraphs(values.message),
      status: 'nuevo',
      language,
      notice_version: noticeVersion,
      ...(isCompany && { is_company: true }),
      ...(values.wantsUpdates && { wants_updates: true }),
    };
    const answer = await withSupabase((supabase, signal) => {
      const table = supabase ? supabase.from('messages') : publicTables().from('messages');
      return table.insert(row).abortSignal(signal);
    });
    const { code, details, hint } = answer?.error ?? {};
    return code === ALREADY_STORED ? 'sent' : answerOfStatus(answer?.status, Number(details), hint);
  },
);
