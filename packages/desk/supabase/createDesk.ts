import { createClient } from '@supabase/supabase-js';
import type { Desk } from '../port/api.ts';
import type { KnownProject } from '../sheets/readCells.ts';
import { Connection } from './Connection.ts';
import { deviceStorage, type DeviceStorage } from './deviceStorage.ts';
import { createDonations, createGiftCodes, createTaxReceipts } from './donations.ts';
import { createImports } from './imports.ts';
import { createPlantings, createTrees } from './planting.ts';
import { createPublishing } from './publishing.ts';
import { createSession } from './session.ts';

export interface DeskOptions {
  projects: readonly KnownProject[];
  builtInSlugs: readonly string[];
  /** The Supabase project's address. */
  url: string;
  publishableKey: string;
  /** Where the login is kept. This browser's storage by default. */
  storage?: DeviceStorage;
}

export const SESSION_KEY = 'arbolitos-desk-session';

/** Make one for the page, in the browser. Its client is its own, so public forms never carry the login. */
export function createDesk({
  projects,
  builtInSlugs,
  url,
  publishableKey,
  storage = deviceStorage(),
}: DeskOptions): Desk {
  // Each call renews the login when it is due, so no timer has to.
  const auth = { storage, storageKey: SESSION_KEY, autoRefreshToken: false, detectSessionInUrl: false };
  const connection = new Connection(createClient(url, publishableKey, { auth }), url);

  return {
    session: createSession(connection, () => storage.removeItem(SESSION_KEY)),
    today: {
      load: () => connection.call('desk_today'),
      failedMail: connection.list('desk_failed_mail'),
      retryMail: (id) => connection.call('desk_retry_mail', { mail_id: id }),
      discardMail: (id) => connection.call('desk_discard_mail', { mail_id: id }),
    },
    plantings: createPlantings(connection),
    trees: createTrees(connection),
    imports: createImports(connection, projects),
    donations: createDonations(connection),
    giftCodes: createGiftCodes(connection),
    taxReceipts: createTaxReceipts(connection),
    inbox: {
      messages: connection.list('desk_messages'),
      setMessageStatus: (id, status) =>
        connection.call('desk_set_message_status', { message_id: id, new_status: status }),
      registrations: connection.list('desk_registrations'),
    },
    publishing: createPublishing(connection, builtInSlugs),
    personalData: {
      count: (address) => connection.call('desk_count_personal_data', { address }),
      export: (address) => connection.call('desk_export_personal_data', { address }),
      erase: (address) => connection.callAndTidy('desk_erase_personal_data', { address }),
    },
    audit: { list: connection.list('desk_audit_log') },
  };
}
