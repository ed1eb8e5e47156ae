import type { Database } from '@arbolitos/domain/database.generated.ts';
import { forestReportUrl } from '@arbolitos/domain/forests/report.ts';
import { createClient } from '@supabase/supabase-js';
import type { Desk } from '../port/api.ts';
import { consentSchema } from '../port/consents.ts';
import { messageSchema } from '../port/inbox.ts';
import { auditEntrySchema, personalDataCountsSchema, personalDataSchema } from '../port/privacy.ts';
import { giftSourcesSchema } from '../port/sources.ts';
import { failedMailSchema, todaySchema } from '../port/today.ts';
import type { KnownProject } from '../sheets/readCells.ts';
import { abortAfter } from './abortAfter.ts';
import { Connection, NO_ANSWER } from './Connection.ts';
import { deviceStorage, type DeviceStorage } from './deviceStorage.ts';
import { createDonations, createGiftCodes } from './donations.ts';
import { createBooks } from './books.ts';
import { createPayouts } from './payouts.ts';
import { createDonors } from './donors.ts';
import { createInvoicing } from './invoicing.ts';
import { createCfdiDrop } from './cfdiDrop.ts';
import { createForests } from './forests.ts';
import { createImports } from './imports.ts';
import { createPlantings, createTrees } from './planting.ts';
import { createPublishing } from './publishing.ts';
import { createMembers } from './members.ts';
import { createField } from './field.ts';
import { createCare } from './care.ts';
import { createNews } from './news.ts';
import { createRegistrations, type KnownEditions } from './registrations.ts';
import { createSession, SESSION_KEY } from './session.ts';
import { createTaxReceipts } from './taxReceipts.ts';

export interface DeskOptions {
  projects: readonly KnownProject[];
  builtInSlugs: readonly string[];
  /** The Lemon Challenge's editions, the oldest first. Without them, registrations have no filter. */
  editions?: KnownEditions;
  /** The Supabase project's address. */
  url: string;
  publishableKey: string;
  /** Where the login is kept. This browser's storage by default. */
  storage?: DeviceStorage;
}

const AUTH_TIMEOUT_MS = 15_000;

/** supabase-js gives its calls to Auth no time limit, and every other call waits for the renewal of a login. */
const fetchWithAuthLimit: typeof fetch = (address, options) => {
  if (!String(address).includes('/auth/v1/')) return fetch(address, options);
  return abortAfter(AUTH_TIMEOUT_MS, (signal) => fetch(address, { ...options, signal }));
};

/** Make one for the page, in the browser. Its client is its own, so public forms never carry the login. */
export function createDesk(options: DeskOptions): Desk {
  const { projects, builtInSlugs, url, publishableKey, storage = deviceStorage() } = options;
  // Each call renews the login when it is due, so no timer has to.
  const auth = { storage, storageKey: SESSION_KEY, autoRefreshToken: false, detectSessionInUrl: false };
  const connection = new Connection(
    createClient<Database>(url, publishableKey, { auth, global: { fetch: fetchWithAuthLimit } }),
    url,
  );
  const { call, list, callAndTidy } = connection;

  return {
    session: createSession(connection, storage),
    today: {
      load: () => call('desk_today', {}, todaySchema),
      failedMail: list('desk_failed_mail', failedMailSchema),
      retryMail: (id) => call('desk_retry_mail', { mail_id: id }, NO_ANSWER),
      discardMail: (id) => call('desk_discard_mail', { mail_id: id }, NO_ANSWER),
    },
    plantings: createPlantings(connection),
    trees: createTrees(connection),
    imports: createImports(connection, projects),
    donations: createDonations(connection),
    giftCodes: createGiftCodes(connection),
    sources: {
      load: ({ from, to } = {}) =>
        call('desk_gift_sources', { first_day: from, last_day: to }, giftSourcesSchema),
    },
    taxReceipts: createTaxReceipts(connection),
    inbox: {
      messages: list('desk_messages', messageSchema),
      setMessageStatus: (id, status, seen) =>
        call('desk_set_message_status', { message_id: id, new_status: status, seen_status: seen }, NO_ANSWER),
      ...createRegistrations(connection, options.editions ?? []),
    },
    consents: {
      list: list('desk_consents', consentSchema),
      withdraw: (id) => call('desk_withdraw_consent', { consent_id: id }, NO_ANSWER),
    },
    publishing: createPublishing(connection, builtInSlugs),
    personalData: {
      count: (address) => call('desk_count_personal_data', { address }, personalDataCountsSchema),
      export: (address) => call('desk_export_personal_data', { address }, personalDataSchema),
      erase: (address) => callAndTidy('desk_erase_personal_data', { address }, personalDataCountsSchema),
    },
    members: createMembers(connection),
    field: createField(connection),
    care: createCare(connection),
    news: createNews(connection),
    forests: createForests(connection),
    books: createBooks(connection),
    payouts: createPayouts(connection),
    donors: createDonors(connection),
    invoicing: createInvoicing(connection),
    cfdiDrop: createCfdiDrop(connection),
    audit: { list: list('desk_audit_log', auditEntrySchema) },
    forestReportUrl: (slug, choice) => forestReportUrl(url, slug, choice),
  };
}
