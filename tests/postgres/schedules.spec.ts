import { connectToServer } from '@arbolitos/local/database/database.ts';
import { migrate } from '@arbolitos/local/database/migrate.ts';
import { SCHEDULES } from '@arbolitos/local/schedules.ts';
import { expect, test } from '@playwright/test';
import { MIGRATIONS_DIR } from '../../scripts/operations/environment.ts';
import { schedule } from '../../scripts/operations/launch/schedule.ts';
import { hasPgCron, NO_PG_CRON } from '../../scripts/testing/postgres.mjs';
import { startHostedDatabase, type HostedDatabase } from './hostedDatabase.ts';

test.skip(!hasPgCron(), NO_PG_CRON);

const SETTINGS = { apiUrl: 'https://project.invalid', secretKey: 'sb_secret_second' };

const NOTHING_DUE = `
  insert into public.outbox (kind, recipient, language, payload, next_attempt_at)
    values ('message-notice', 'ana@example.org', 'es', '{}', now() + interval '1 day');
  insert into public.donations (kind, method, amount, tree_price, next_check_at)
    values ('tree', 'stripe', 3500, 3500, now() + interval '1 day');
  insert into private.rereadings select id, now() + interval '1 day' from public.donations;
  insert into public.forests (slug, kind, title, goal, opened_at) values ('ana', 'personal', 'Ana', 9, now());
  insert into private.personal_forests (forest_id) select id from public.forests;
  insert into public.payouts (id, amount, currency, status, created_at, arrives_on, lines, lines_due_at)
    values ('po_1', 3500, 'MXN', 'paid', now(), current_date, 'listed', now() + interval '1 day');
  insert into private.payout_search (due_at, began_at) values (now() + interval '1 day', now());
  update private.settings set retention_due_at = now() + interval '1 day';
  delete from private.site_changes;
  insert into private.site_changes (changed_at) values (now() + interval '1 day')`;

const WORK: [what: string, job: string, makeDue: string][] = [
  ['mail', 'send-mail', 'update public.outbox set next_attempt_at = now()'],
  ["a forest's news", 'send-mail', 'update private.personal_forests set has_untold_planting = true'],
  ['a checkout', 'reconcile-donations', 'update public.donations set next_check_at = now()'],
  ['a fee', 'reconcile-donations', 'update private.rereadings set due_at = now()'],
  ['the search for payouts', 'reconcile-donations', 'update private.payout_search set due_at = now()'],
  ["a payout's lines", 'reconcile-donations', 'update public.payouts set lines_due_at = now()'],
  [
    'a build',
    'reconcile-donations',
    `update private.site_changes set changed_at = now() - interval '1 hour'`,
  ],
  ['retention', 'reconcile-donations', 'update private.settings set retention_due_at = now()'],
];

const requestTo = (name: string) => ({
  url: `${SETTINGS.apiUrl}/functions/v1/${name}`,
  headers: { 'Content-Type': 'application/json', apikey: SETTINGS.secretKey },
});

let hosted: HostedDatabase;
let owner: ReturnType<typeof connectToServer>;
const rowsOf = async (statement: string) => (await owner.query(statement)).rows;

test.beforeAll(async () => {
  hosted = await startHostedDatabase();
  owner = connectToServer(hosted.ownerUrl);
  await migrate(owner, MIGRATIONS_DIR);
  await owner.exec(NOTHING_DUE);
  const databaseUrl = hosted.ownerUrl;
  await schedule({ databaseUrl, apiUrl: 'https://first.invalid', secretKey: 'sb_secret_first' });
  await schedule({ databaseUrl, ...SETTINGS });
});

test.afterAll(async () => {
  await owner.close();
  await hosted.stop();
});

/** Runs every job's command after that change, and takes both back. The real clock's requests are left out. */
async function requestsAfter(change: string): Promise<unknown[]> {
  return owner.transaction(async (session) => {
    await session.exec(`savepoint before; ${change}`);
    const { rows: jobs } = await session.query<{ command: string }>('select command from cron.job');
    for (const { command } of jobs) await session.exec(command);
    const { rows } = await session.query(
      'select url, headers from net.requests where made_in = pg_current_xact_id()',
    );
    await session.exec('rollback to before');
    return rows;
  });
}

test('after two runs there is one of each job, and Vault has the later values', async () => {
  expect(await rowsOf('select jobname, username, active from cron.job order by 1')).toEqual(
    Object.keys(SCHEDULES)
      .sort()
      .map((jobname) => ({ jobname, username: 'project_owner', active: true })),
  );
  expect(
    await rowsOf('select name, decrypted_secret as value from vault.decrypted_secrets order by 1'),
  ).toEqual([
    { name: 'project_url', value: SETTINGS.apiUrl },
    { name: 'secret_key', value: SETTINGS.secretKey },
  ]);
});

test('no visitor or member may call a function with the secret key', async () => {
  const allowed = `select from unnest('{anon,authenticated}'::name[]) role
    where has_function_privilege(role, 'private.call_function(text)', 'execute')`;
  expect(await rowsOf(allowed)).toEqual([]);
});

test('work that is not due yet calls no function', async () => {
  expect(await requestsAfter('')).toEqual([]);
});

for (const [what, job, makeDue] of WORK) {
  test(`when ${what} is due, ${job} is called, and nothing else`, async () => {
    expect(await requestsAfter(makeDue)).toEqual([requestTo(job)]);
  });
}

test('pg_cron itself runs every job, and the doctor can see that', async () => {
  // It runs such jobs as soon as it starts, and others only when a minute begins.
  await owner.exec(`
    select cron.schedule(jobname, '@reboot', command) from cron.job;
    insert into private.attempts values ('old', '', now() - interval '2 days'), ('new', '', now());
    ${WORK.map(([, , makeDue]) => makeDue).join(';')}`);
  await owner.close();
  await hosted.restart();
  owner = connectToServer(hosted.ownerUrl);

  const succeeded = { isActive: true, minutesSinceSuccess: 0 };
  const outcomes = `select jobname, status, case status when 'failed' then return_message end as error
    from cron.job join cron.job_run_details using (jobid)
    where start_time > pg_postmaster_start_time() order by 1`;
  const names = Object.keys(SCHEDULES).sort();
  await expect
    .poll(() => rowsOf(outcomes))
    .toEqual(names.map((jobname) => ({ jobname, status: 'succeeded', error: null })));
  expect(await rowsOf(`select public.deployment_health() -> 'jobs' as jobs`)).toEqual([
    { jobs: Object.fromEntries(names.map((name) => [name, succeeded])) },
  ]);
  expect(await rowsOf('select distinct url, headers from net.requests order by 1')).toEqual(
    ['reconcile-donations', 'send-mail'].map(requestTo),
  );
  expect(await rowsOf('select bucket from private.attempts')).toEqual([{ bucket: 'new' }]);
});
