import { ADDRESS_HEADER } from '@arbolitos/local/createApi.ts';
import type { MailFaults } from '@arbolitos/local/mail/standIn.ts';
import type { SentMail } from '@arbolitos/local/mail/mailbox.ts';
import { NODE_CLIENT_OPTIONS } from '@arbolitos/local/nodeClient.ts';
import { PUBLISHABLE_KEY } from '@arbolitos/local/publishableKey.mjs';
import { startBackend, type Backend } from '@arbolitos/local/startBackend.ts';
import { test as base } from '@playwright/test';
import { createClient, type SupabaseClient } from '@supabase/supabase-js';
import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startCluster } from '../postgres/cluster.ts';

export { expect } from '@playwright/test';

export interface TestBackend extends Backend {
  /** In the `postgres` project. */
  databaseUrl?: string;
  /** The publishable key. */
  visitor: SupabaseClient;
  /** Signed in, and no more than that. */
  member: SupabaseClient;
  /** Signed in, and in the `staff` table. */
  staff: SupabaseClient;
  /** The secret key. */
  service: SupabaseClient;
  /** POSTs JSON as a visitor's browser would. A string is sent as it is. */
  callFunction(name: string, body?: unknown, headers?: Record<string, string>): Promise<Response>;
  /** Sends what is due in the outbox, then gives that mailbox's mail, oldest first. */
  mailTo(address: string): Promise<SentMail[]>;
  /** These three last until the next test. */
  trustNoAddressHeader(): Promise<void>;
  setLimitFactor(factor: number): Promise<void>;
  setMailFaults(faults: MailFaults): Promise<void>;
}

export const temporaryFolder = (): string => mkdtempSync(join(tmpdir(), 'arbolitos-'));

export const uniqueEmail = (): string => `${randomUUID()}@example.org`;

export function clientOf(apiUrl: string, key = PUBLISHABLE_KEY): SupabaseClient {
  return createClient(apiUrl, key, NODE_CLIENT_OPTIONS);
}

/** Newest first: all mail, or that to one address. */
export async function readMailbox(apiUrl: string, to?: string): Promise<SentMail[]> {
  const query = to === undefined ? '' : `?${new URLSearchParams({ to })}`;
  return (await fetch(`${apiUrl}/local/mail${query}`, { headers: { Accept: 'application/json' } })).json();
}

async function signedInClient({ apiUrl, sql }: Backend, { isStaff = false } = {}): Promise<SupabaseClient> {
  const credentials = { email: uniqueEmail(), password: randomUUID() };
  await sql(
    `insert into auth.users (id, email, email_confirmed_at, aud, role, encrypted_password)
     values (gen_random_uuid(), $1, now(), 'authenticated', 'authenticated', auth.crypt($2, auth.gen_salt('bf', 4)))`,
    [credentials.email, credentials.password],
  );
  if (isStaff) await sql('select admit_staff(id) from auth.users where email = $1', [credentials.email]);
  const client = clientOf(apiUrl);
  const { error } = await client.auth.signInWithPassword(credentials);
  if (error) throw error;
  return client;
}

export const functionsOf =
  (apiUrl: string): TestBackend['callFunction'] =>
  (name, body = {}, headers = {}) =>
    fetch(`${apiUrl}/functions/v1/${name}`, {
      method: 'POST',
      headers: { apikey: PUBLISHABLE_KEY, 'Content-Type': 'application/json', ...headers },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });

export async function withHelpers(backend: Backend): Promise<TestBackend> {
  const { apiUrl, secretKey, sql, runJob } = backend;
  return {
    ...backend,
    visitor: clientOf(apiUrl),
    member: await signedInClient(backend),
    staff: await signedInClient(backend, { isStaff: true }),
    service: clientOf(apiUrl, secretKey),
    callFunction: functionsOf(apiUrl),
    async mailTo(address) {
      await runJob('send-mail');
      return (await readMailbox(apiUrl, address)).reverse();
    },
    async trustNoAddressHeader() {
      await sql('update private.settings set address_header = null');
    },
    async setLimitFactor(factor) {
      await sql('update private.settings set limit_factor = $1', [factor]);
    },
    async setMailFaults(faults) {
      await fetch(`${apiUrl}/local/mail/faults`, { method: 'PUT', body: JSON.stringify(faults) });
    },
  };
}

/**
 * One backend for each worker, with the sample data and no timers. Rows outlive a test; limits do not.
 * In the `postgres` project its database is a PostgreSQL server.
 */
export const test = base.extend<{ backend: TestBackend }, { workerBackend: TestBackend }>({
  workerBackend: [
    // Playwright reads a fixture's dependencies from this pattern.
    // eslint-disable-next-line no-empty-pattern
    async ({}, use, { project }) => {
      const dataDir = temporaryFolder();
      const cluster = project.name === 'postgres' ? await startCluster() : undefined;
      const backend = await startBackend({ port: 0, dataDir, timers: false, databaseUrl: cluster?.url });
      await use({ ...(await withHelpers(backend)), databaseUrl: cluster?.url });
      await backend.stop();
      await cluster?.stop();
      rmSync(dataDir, { recursive: true });
    },
    { scope: 'worker', timeout: 120_000 },
  ],
  backend: async ({ workerBackend }, use) => {
    await workerBackend.sql('delete from private.attempts');
    await workerBackend.sql('update private.settings set address_header = $1, limit_factor = 1', [
      ADDRESS_HEADER,
    ]);
    // Rows that a test has aged stay, unless it makes a run due.
    await workerBackend.sql(`update private.settings set retention_due_at = now() + interval '1 day'`);
    await workerBackend.setMailFaults({});
    await use(workerBackend);
  },
});
