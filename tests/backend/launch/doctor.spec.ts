import { MEND_LOGINS } from '@arbolitos/local/database/hostedAuth.ts';
import { listen } from '@arbolitos/local/listen.ts';
import { PUBLISHABLE_KEY } from '@arbolitos/local/publishableKey.mjs';
import { startSite } from '@arbolitos/local/startSite.ts';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkDatabase } from '../../../scripts/operations/doctor/checkDatabase.ts';
import { checkFunctions } from '../../../scripts/operations/doctor/checkFunctions.ts';
import { checkPrices } from '../../../scripts/operations/doctor/checkPrices.ts';
import { checkRetention } from '../../../scripts/operations/doctor/checkRetention.ts';
import { checkSite } from '../../../scripts/operations/doctor/checkSite.ts';
import type { Check, Deployment } from '../../../scripts/operations/doctor/deployment.ts';
import { report } from '../../../scripts/operations/doctor/report.ts';
import { headersFile } from '../../../site/build/headers.ts';
import { test as base, expect, temporaryFolder, type TestBackend } from '../../support/backend.ts';
import { freePort } from '../../support/processes.ts';
import { contentsOf, runOperation } from './support.ts';

const test = base.extend<{ deployment: Deployment }>({
  deployment: async ({ backend: { apiUrl, secretKey, env } }, use) => {
    const before = { ...env };
    const siteUrl = String(env.SITE_URL);
    await use({
      siteUrl,
      apiUrl,
      publishableKey: PUBLISHABLE_KEY,
      secretKey,
      isLocal: true,
      isPublic: false,
    });
    Object.assign(env, before);
  },
});

const faultsOf = async (check: Check, deployment: Deployment) =>
  (await check(deployment)).filter(({ onlyForLaunch }) => !onlyForLaunch).map(({ problem }) => problem);

async function whileBroken<Result>(
  { sql }: TestBackend,
  harm: string,
  cure: string,
  look: () => Promise<Result>,
) {
  await sql(`do $$ begin ${harm}; end $$`);
  return look().finally(() => sql(`do $$ begin ${cure}; end $$`));
}

async function withSite<Result>(headers: string, look: (url: string) => Promise<Result>) {
  const siteDir = temporaryFolder();
  writeFileSync(join(siteDir, 'index.html'), '<h1>Arbolitos</h1>');
  writeFileSync(join(siteDir, '_headers'), headers);
  const site = await startSite({ port: 0, siteDir });
  return look(site.url).finally(() => site.stop().then(() => rmSync(siteDir, { recursive: true })));
}

const headersFor = (supabaseUrl: string) => headersFile({ siteUrl: '', supabaseUrl, scriptHashes: [] });

test('a whole backend has only reminders, and the doctor changes nothing in it', async ({
  backend,
  deployment,
}) => {
  expect(await faultsOf(checkFunctions, deployment)).toEqual([]);
  const before = await contentsOf(backend);
  const { code, output } = await withSite(headersFor(backend.apiUrl), (siteUrl) =>
    runOperation('doctor', {
      SITE_URL: siteUrl,
      GATSBY_SUPABASE_URL: backend.apiUrl,
      GATSBY_SUPABASE_PUBLISHABLE_KEY: PUBLISHABLE_KEY,
      SUPABASE_SECRET_KEY: backend.secretKey,
    }),
  );
  // The site is on a port of its own here, which the functions do not know of.
  expect(output.match(/(?<= {4}✗ ).*/g)).toEqual([expect.stringContaining('E-mails and payments lead to')]);
  expect(code).toBe(1);
  for (const reminder of [
    'Stripe uses a test',
    'PayPal uses a test',
    'Mail uses a test',
    'The database holds the sample',
    'content/pages/legal/privacy.es.md:1: The privacy notice does not say how long',
  ]) {
    expect(output).toContain(`! ${reminder}`);
  }
  expect(output).not.toContain(backend.secretKey);
  expect(await contentsOf(backend)).toEqual(before);
  expect(await backend.sql('select from private.attempts')).toEqual([]);
});

test('functions that were not deployed again after a change of price are a fault', async ({ deployment }) => {
  const contentDir = temporaryFolder();
  const faultsAt = (price: string) => {
    writeFileSync(join(contentDir, 'organization.yml'), `prices:\n  tree: ${price}`);
    return faultsOf(checkPrices(contentDir), deployment);
  };
  expect(await faultsAt('$35')).toEqual([]);
  expect(await faultsAt('$40')).toEqual([
    'The functions charge $35 MXN and $65 MXN, and the content says $40 MXN and $65 MXN.',
  ]);
  rmSync(contentDir, { recursive: true });
});

test('retention that has stopped, or has other periods than the content, is a fault', async ({
  backend,
  deployment,
}) => {
  const contentDir = temporaryFolder();
  const faults = () => faultsOf(checkRetention(contentDir), deployment);
  await backend.sql(`update private.settings set retention_due_at = now() - interval '2 hours'`);
  expect(await faults()).toEqual([expect.stringMatching(/not being deleted.* 12\d minutes behind/)]);
  await backend.runJob('reconcile-donations');
  expect(await faults()).toEqual([]);

  writeFileSync(join(contentDir, 'retention.yml'), 'messages: 5 years');
  expect(await faults()).toEqual([
    expect.stringMatching(/functions keep .* 2 years, and the content says .* 5 years/),
  ]);
  rmSync(contentDir, { recursive: true });
});

test('reminders become faults at a public address', ({ deployment }) => {
  const findings = { Content: [{ problem: 'Samples.', mend: 'Replace them.', onlyForLaunch: true }] };
  expect(report({ deployment, findings }).isFit).toBe(true);
  expect(report({ deployment: { ...deployment, isPublic: true }, findings }).isFit).toBe(false);
});

test('each missing variable is named', async ({ backend }) => {
  const { code, output } = await runOperation('doctor', { GATSBY_SUPABASE_URL: backend.apiUrl });
  expect(code).toBe(1);
  expect(output.match(/(?<=Set )\w+/g)).toEqual([
    'GATSBY_SUPABASE_PUBLISHABLE_KEY',
    'SITE_URL',
    'SUPABASE_SECRET_KEY',
  ]);
});

const MIGRATIONS = 'supabase_migrations.schema_migrations';
const BROKEN = [
  [
    'The migration 20261225000004_messages.sql has not been applied.',
    `delete from ${MIGRATIONS} where name = 'messages'`,
    `insert into ${MIGRATIONS} (version, name) values ('20261225000004', 'messages')`,
  ],
  [
    'The public key can read the table donations.',
    'grant select (email) on donations to anon; create policy mistake on donations using (true)',
    'revoke select (email) on donations from anon; drop policy mistake on donations',
  ],
  [
    'The public key can read the table everyone.',
    'create view everyone as select email from donations; grant select on everyone to anon',
    'drop view everyone',
  ],
  [
    'The public key can read unpublished articles.',
    'create policy mistake on blog_articles using (true)',
    'drop policy mistake on blog_articles',
  ],
  [
    'The public key can call the SQL function start_donation.',
    'grant execute on function start_donation to public',
    'revoke execute on function start_donation from public',
  ],
  [
    'The job send-mail is not running, or not keeping up: 1 overdue.',
    `insert into outbox (kind, language, payload, next_attempt_at) values ('late', 'es', '{}', now() - interval '1 hour')`,
    `delete from outbox where kind = 'late'`,
  ],
  [
    'Mail is waiting, after this answer: 403',
    `insert into outbox (kind, language, payload, attempts, last_error) values ('late', 'es', '{}', 3, '403')`,
    `delete from outbox where kind = 'late'`,
  ],
  [
    'All visitors share one hourly limit, because no header is trusted for their address.',
    'update private.settings set address_header = null',
    'null',
  ],
  [
    'Members of staff whose login Auth cannot read: 1.',
    'update auth.users set instance_id = null where id = (select user_id from staff limit 1)',
    MEND_LOGINS,
  ],
  [
    'No member of staff is an admin, so nobody can manage members or personal data.',
    `create table private.admins as select user_id from staff where role = 'admin'; update staff set role = 'office' where role = 'admin'`,
    `update staff set role = 'admin' where user_id in (table private.admins); drop table private.admins`,
  ],
] as const;

for (const [problem, harm, cure] of BROKEN) {
  test(`it finds: ${problem}`, async ({ backend, deployment }) => {
    await backend.sql(`delete from outbox where status = 'pending'`);
    expect(await whileBroken(backend, harm, cure, () => faultsOf(checkDatabase, deployment))).toEqual([
      problem,
    ]);
  });
}

test('it finds an address header that never arrives, or that a visitor can choose', async ({
  backend,
  deployment,
}) => {
  await backend.sql(`update private.settings set address_header = 'x-forwarded-for'`);
  expect(await faultsOf(checkDatabase, deployment)).toEqual([
    expect.stringContaining('x-forwarded-for does not reach the API'),
    expect.stringContaining('x-forwarded-for does not reach the functions'),
  ]);

  // A proxy that fills in the header only when the visitor has not.
  const proxy = await listen(0, ({ url, headers }) => {
    const { pathname, search } = new URL(url);
    const forwarded = {
      apikey: headers.get('apikey') ?? '',
      'x-forwarded-for': headers.get('x-forwarded-for') ?? '203.0.113.9',
    };
    return fetch(backend.apiUrl + pathname + search, { headers: forwarded });
  });
  expect(await faultsOf(checkDatabase, { ...deployment, apiUrl: proxy.url }).finally(proxy.stop)).toEqual([
    expect.stringContaining('can choose the header x-forwarded-for that reaches the API'),
    expect.stringContaining('can choose the header x-forwarded-for that reaches the functions'),
  ]);
});

test('it tells of mail that waits for the quota, which is no fault even at a public address', async ({
  backend,
  deployment,
}) => {
  const waiting = `insert into outbox (kind, language, payload, waits_for_quota) values ('late', 'es', '{}', true)`;
  const found = await whileBroken(backend, waiting, `delete from outbox where kind = 'late'`, () =>
    checkDatabase(deployment),
  );
  const findings = { Mail: found.filter(({ problem }) => problem.includes('quota')) };
  expect(report({ deployment: { ...deployment, isPublic: true }, findings })).toEqual({
    text: expect.stringContaining('! E-mails that wait for room in the daily quota: 1.'),
    isFit: true,
  });
});

test('a hosted project needs each job scheduled, and succeeding', async ({ backend, deployment }) => {
  const look = () => faultsOf(checkDatabase, { ...deployment, isLocal: false });
  expect(await look()).toContain('The job send-mail is not scheduled.');

  // The columns of pg_cron that the doctor reads.
  const cron = `
    create schema cron;
    create table cron.job (jobid, jobname, active) as
      values (1, 'send-mail', true), (2, 'forget-attempts', false), (3, 'reconcile-donations', true);
    create table cron.job_run_details (jobid, status, end_time) as
      values (1, 'succeeded', now()), (3, 'succeeded', now() - interval '2 hours'), (3, 'failed', now())`;
  const faults = (await whileBroken(backend, cron, 'drop schema cron cascade', look)).join('\n');
  expect(faults).not.toContain('send-mail');
  expect(faults).toContain('forget-attempts is not scheduled');
  expect(faults).toMatch(/reconcile-donations is not running.*succeeded 12\d minutes ago/);
});

test("it names the functions' secrets that are missing, and tells live keys from test ones", async ({
  backend,
  deployment,
}) => {
  // Nothing but `health` runs meanwhile, and it calls no provider.
  Object.assign(backend.env, { RESEND_WEBHOOK_SECRET: '', MAIL_PER_DAY: '' });
  Object.assign(backend.env, { STRIPE_SECRET_KEY: 'sk_live_1', PAYPAL_PLAN_ID: '', MAIL_FROM: 'nobody' });
  expect((await checkFunctions(deployment)).map(({ problem }) => problem)).toEqual(
    expect.arrayContaining([
      'Stripe uses a test account or a stand-in: STRIPE_API_URL.',
      'PayPal lacks a valid PAYPAL_PLAN_ID.',
      'Mail lacks a valid MAIL_FROM.',
      'Mail lacks a valid RESEND_WEBHOOK_SECRET, so an e-mail that bounces counts as delivered.',
      expect.stringContaining('Mail lacks a valid MAIL_PER_DAY'),
    ]),
  );
});

test('it tells wrong keys, missing functions and a backend that is down apart', async ({ deployment }) => {
  const faults = (changes: Partial<Deployment>, check: Check) =>
    faultsOf(check, { ...deployment, ...changes });
  expect(await faults({ secretKey: 'sb_secret_0' }, checkDatabase)).toEqual([
    'With the secret key, the API answers 401.',
  ]);
  expect(await faults({ publishableKey: 'sb_publishable_0' }, checkDatabase)).toEqual([
    'With the publishable key, the API answers 401.',
  ]);
  const withNothing = { apiUrl: `${deployment.apiUrl}/nothing` };
  expect(await faults(withNothing, checkFunctions)).toContain('The function stripe-webhook answers 404.');
  expect(await faults(withNothing, checkDatabase)).toEqual(['Migrations are missing.']);
  const down = { apiUrl: `http://127.0.0.1:${await freePort()}` };
  expect(await faults(down, checkFunctions)).toContain('The function donations does not answer.');
});

test('it finds a site without its headers, or built for another backend', async ({ deployment }) => {
  const look = (siteUrl: string) => faultsOf(checkSite, { ...deployment, siteUrl });
  expect(await withSite('', look)).toEqual(['The site is served without its security headers.']);
  expect(await withSite(headersFor('https://other.example.org'), look)).toEqual([
    'The site was built for another backend.',
  ]);
});
