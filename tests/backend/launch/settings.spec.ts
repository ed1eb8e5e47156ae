import { expect, test } from '@playwright/test';
import { databaseProblems } from '../../../scripts/operations/launch/databaseUrl.ts';
import { parseSecrets, secretsProblems } from '../../../scripts/operations/launch/secretsFile.ts';
import { PROJECT } from './managementApi.ts';
import { runOperation } from './support.ts';

const SITE_URL = 'https://www.example.org';
const SOUND = { SITE_URL: `${SITE_URL}/`, RESEND_API_KEY: 're_1', MAIL_FROM: 'hola@example.org' };

test('a secret is read however it is quoted, spaced or commented', () => {
  for (const line of [
    'KEY=a#b c',
    ' KEY = a#b c  ',
    'KEY="a#b c" # Note',
    "export KEY='a#b c'",
    'KEY=a#b c # Note\r\n',
  ]) {
    expect(parseSecrets(line), line).toEqual({ secrets: { KEY: 'a#b c' }, problems: [] });
  }
});

test("a file that Supabase's command line would misread is refused, and its values are not shown", () => {
  const causes = {
    '\uFEFFKEY=hush': 'byte order mark',
    [Buffer.from('KEY=hush', 'utf16le').toString()]: 'UTF-8',
    '\nhush': 'Line 2',
    KEY: 'NAME=value',
    'KEY=hush$ME': 'single quotes',
    'KEY="hush$ME"': 'single quotes',
    'KEY=“hush”': 'straight',
    'KEY="hush': 'Line 1',
    'KEY= # hush': 'Line 1',
    'KEY=hush\nKEY=hush': 'second time',
    'SUPABASE_URL=hush': 'SUPABASE_',
  };
  for (const [text, cause] of Object.entries(causes)) {
    const { problems } = parseSecrets(text);
    expect(problems, text).toEqual([expect.stringContaining(cause)]);
    expect(problems[0]).not.toContain('hush');
  }
});

test('secrets that are missing, half given, left as examples or for another site are named', () => {
  const problemsWith = (change: object) => secretsProblems({ ...SOUND, ...change }, SITE_URL).join(' ');
  expect(problemsWith({})).toBe('');
  expect(problemsWith({ MAIL_FROM: '' })).toContain('MAIL_FROM');
  expect(problemsWith({ RESEND_API_KEY: '…' })).toContain('RESEND_API_KEY');
  expect(problemsWith({ STRIPE_SECRET_KEY: 'sk_1' })).toMatch(/STRIPE_API_URL.*STRIPE_WEBHOOK_SECRET/);
  expect(problemsWith({ SITE_URL: 'https://example.org' })).toContain('SITE_URL');
});

test("the database must be the site's own, and be reached with encryption", () => {
  const other = 'z'.repeat(20);
  const pooler = (project: string, password = 'a%40b') =>
    `postgresql://postgres.${project}:${password}@pooler.invalid:5432/postgres?sslmode=require`;
  expect(databaseProblems(pooler(PROJECT), PROJECT)).toEqual([]);
  const causes = {
    [pooler(other)]: other,
    [`postgres://postgres:a@db.${other}.supabase.co/postgres?sslmode=require`]: other,
    [pooler(PROJECT).replace(/\?.*/, '')]: 'sslmode=require',
    [pooler(PROJECT, '[YOUR-PASSWORD]')]: 'password in',
    [pooler(PROJECT, 'a#b')]: 'Percent-encode',
    [pooler(PROJECT, '100%')]: 'Percent-encode',
  };
  for (const [url, cause] of Object.entries(causes)) {
    expect(databaseProblems(url, PROJECT), url).toEqual([expect.stringContaining(cause)]);
  }
});

test('a misspelt step is refused, so that it does not run unasked', async () => {
  expect(await runOperation('launch', {}, '--skip', 'migration')).toEqual({
    code: 1,
    output: expect.stringMatching(/no step "migration"\.\nUsage/),
  });
});
