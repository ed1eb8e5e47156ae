import { createApi } from '@arbolitos/local/createApi.ts';
import { connectToServer } from '@arbolitos/local/database/database.ts';
import { appliedMigrations, sqlFilesIn } from '@arbolitos/local/database/migrate.ts';
import { openSupabase, type EmbeddedSupabase } from '@arbolitos/local/database/openSupabase.ts';
import { FUNCTIONS } from '@arbolitos/local/functions.ts';
import { listen, type RunningServer } from '@arbolitos/local/listen.ts';
import { NODE_CLIENT_OPTIONS } from '@arbolitos/local/nodeClient.ts';
import { PUBLISHABLE_KEY } from '@arbolitos/local/publishableKey.mjs';
import { createDependencies } from '@arbolitos/server/core/dependencies.ts';
import { expect, test } from '@playwright/test';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MIGRATIONS_DIR } from '../../scripts/operations/environment.ts';
import { hasPgCron, NO_PG_CRON } from '../../scripts/testing/postgres.mjs';
import { ACCESS_TOKEN, PROJECT } from '../backend/launch/managementApi.ts';
import { copyProject, type ProjectCopy } from '../backend/launch/projectCopy.ts';
import { freePort } from '../support/processes.ts';
import { OWNER_PASSWORD, startHostedDatabase, type HostedDatabase } from './hostedDatabase.ts';

test.skip(!hasPgCron(), NO_PG_CRON);
// One project's story, from empty to launched.
test.describe.configure({ mode: 'serial' });

const MAIL_KEY = 're_$ecret#1';
const MIGRATIONS = sqlFilesIn(MIGRATIONS_DIR);

let copy: ProjectCopy;
let hosted: HostedDatabase;
let owner: ReturnType<typeof connectToServer>;
let gateway: RunningServer;
let supabase: EmbeddedSupabase;
/** Nothing answers there, as before a site is published. */
let siteUrl: string;

/** The project's own address. A function answers once it is deployed, and has the secrets that were sent. */
const answerAsProject: Parameters<typeof listen>[1] = (request, bindings) => {
  const [, service, , name = ''] = new URL(request.url).pathname.split('/');
  if (service === 'functions' && !copy.api.functions.has(name)) return new Response(null, { status: 404 });
  const env = {
    SITE_URL: 'http://unset.invalid',
    ...copy.api.secrets,
    SUPABASE_URL: gateway.url,
    SUPABASE_SECRET_KEYS: JSON.stringify({ default: hosted.platform.secrets.secretKey }),
  };
  return createApi(supabase, createDependencies(env, NODE_CLIENT_OPTIONS), {}).fetch(request, bindings);
};

function writeSecrets(mailKey: string): void {
  const lines = [
    '# Saved on Windows',
    `SITE_URL=${siteUrl}`,
    `export RESEND_API_KEY='${mailKey}' # The second one`,
    'MAIL_FROM="Árboles <hola@example.org>"',
  ];
  writeFileSync(join(copy.folder, '.env.functions'), lines.join('\r\n'));
}

/** Whatever happens, it may show no secret. */
async function launch(args: string, { answer = '', env = {} } = {}) {
  const program = copy.run('launch', args.split(' '), env);
  program.child.stdin?.end(answer);
  const result = await program.ended;
  const passwords = [OWNER_PASSWORD, encodeURIComponent(OWNER_PASSWORD)];
  for (const secret of [MAIL_KEY, ACCESS_TOKEN, hosted.platform.secrets.secretKey, ...passwords]) {
    expect(result.output).not.toContain(secret);
  }
  return result;
}

async function expectUntouched(): Promise<void> {
  expect(await appliedMigrations(owner)).toEqual([]);
  expect(copy.api.writes).toEqual([]);
}

test.beforeAll(async () => {
  [copy, hosted] = await Promise.all([copyProject(), startHostedDatabase()]);
  owner = connectToServer(hosted.ownerUrl);
  supabase = await openSupabase(hosted.platform);
  gateway = await listen(0, answerAsProject);
  siteUrl = `http://127.0.0.1:${await freePort()}`;
});

test.afterAll(async () => {
  await Promise.all([gateway.stop(), owner.close(), supabase.close()]);
  await hosted.stop();
  await copy.remove();
});

test('in a fresh clone it names all that is missing', async () => {
  const { code, output } = await launch('--yes');
  expect(code).toBe(1);
  for (const name of [
    'GATSBY_SUPABASE_URL',
    'SITE_URL',
    'SUPABASE_SECRET_KEY',
    'DATABASE_URL',
    '.env.functions',
  ]) {
    expect(output).toMatch(new RegExp(`✗ .*${name}`));
  }
});

test('a login, a key or a choice of steps that would fail later stops it before the first step', async () => {
  const variables = {
    SITE_URL: siteUrl,
    GATSBY_SUPABASE_URL: gateway.url,
    GATSBY_SUPABASE_PUBLISHABLE_KEY: PUBLISHABLE_KEY,
    SUPABASE_SECRET_KEY: hosted.platform.secrets.secretKey,
    SUPABASE_PROJECT_ID: PROJECT,
    DATABASE_URL: hosted.ownerUrl,
  };
  const lines = Object.entries(variables);
  writeFileSync(join(copy.folder, '.env'), lines.map((pair) => pair.join('=')).join('\n'));
  writeSecrets(MAIL_KEY);

  const env = { SUPABASE_ACCESS_TOKEN: `sbp_${'2'.repeat(40)}`, SUPABASE_SECRET_KEY: 'sb_secret_wrong' };
  const { code, output } = await launch('--only secrets,schedules --yes', { env });
  expect(code).toBe(1);
  expect(output).toContain('npm run supabase -- login');
  expect(output).toContain('With the secret key, the API answers 401');
  expect(output).toContain('include the step "migrations"');
  await expectUntouched();
});

test('the plan alone changes nothing, and neither does an answer other than yes', async () => {
  const plan = expect.stringContaining(`Apply ${MIGRATIONS.length} of ${MIGRATIONS.length}.`);
  expect(await launch('--only migrations --plan --yes')).toEqual({ code: 0, output: plan });
  expect(await launch('--only migrations', { answer: 'no\n' })).toEqual({ code: 1, output: plan });
  expect(await launch('--only migrations')).toEqual({
    code: 1,
    output: expect.stringContaining('add --yes'),
  });
  await expectUntouched();
});

test('it stops at the step that fails, and says how to go on', async () => {
  copy.api.refusal = `No room for ${MAIL_KEY}`;
  const { code, output } = await launch('--skip build', { answer: 'yes\n' });
  delete copy.api.refusal;
  expect(code).toBe(1);
  expect(output).toContain('Add SITE_URL, RESEND_API_KEY, MAIL_FROM.');
  expect(output).toContain('No room for [hidden]');
  expect(output).toContain('npm run launch -- --only functions,schedules,doctor\n');

  expect(await appliedMigrations(owner)).toEqual(MIGRATIONS);
  expect(copy.api.secrets).toEqual({
    SITE_URL: siteUrl,
    RESEND_API_KEY: MAIL_KEY,
    MAIL_FROM: 'Árboles <hola@example.org>',
  });
  expect((await owner.query('select from cron.job')).rows).toEqual([]);
});

test('run again, it finishes, and the doctor passes although the site is not published', async () => {
  await owner.exec(`update private.settings set address_header = 'x-real-ip'`);
  // Hosted PostgREST notices new tables by itself.
  await supabase.close();
  supabase = await openSupabase(hosted.platform);
  writeSecrets('re_third');

  const { code, output } = await launch('--skip build --yes');
  expect(code, output).toBe(0);
  expect(output).toContain('The database has them all.');
  expect(output).toMatch(/Replace RESEND_API_KEY\.\s+Keep SITE_URL, MAIL_FROM\./);
  expect(output).toContain('The published site was not examined.');
  expect(output).toContain('0 to mend now');

  expect(copy.api.secrets.RESEND_API_KEY).toBe('re_third');
  expect([...copy.api.functions.keys()].sort()).toEqual(Object.keys(FUNCTIONS).sort());
  expect((await owner.query('select from cron.job')).rows).toHaveLength(3);
  expect((await owner.query('select secret from vault.secrets order by name')).rows).toEqual([
    { secret: gateway.url },
    { secret: hosted.platform.secrets.secretKey },
  ]);
});

test('an update is announced, and a copy that is behind the database is refused', async () => {
  writeFileSync(join(copy.folder, 'supabase/migrations/99990101000000_next.sql'), 'select');
  expect((await launch('--only migrations --plan')).output).toMatch(/Apply 1 of \d+\.\s+.*npm run backup/);

  await owner.exec(`insert into supabase_migrations.schema_migrations (version, name) values ('9', 'newer')`);
  expect(await launch('--only migrations --yes')).toEqual({
    code: 1,
    output: expect.stringContaining('has the migration 9_newer.sql, and this copy does not'),
  });
});
