import { expect, type TestBackend } from '../../support/backend.ts';

/** Runs the real job, as if its hour had come. */
export async function runRetention(backend: TestBackend): Promise<void> {
  await backend.sql('update private.settings set retention_due_at = now()');
  await backend.runJob('reconcile-donations');
}

/** Mail to `recipient`, or all of it, was last handled that long ago. */
export async function ageMail({ sql }: TestBackend, age: string, recipient?: string): Promise<void> {
  await sql(
    `update outbox set created_at = now() - $1::interval, next_attempt_at = now() - $1::interval,
       sent_at = case when sent_at is not null then now() - $1::interval end
     where status <> 'pending' and coalesce(recipient = $2, $2 is null)`,
    [age, recipient ?? null],
  );
}

/** The tables in which some row matches this regular expression. */
export async function tablesWith({ sql }: TestBackend, pattern: string): Promise<string[]> {
  const tables = await sql<{ name: string }>(
    `select schemaname || '.' || tablename as name from pg_tables where schemaname in ('public', 'private')`,
  );
  const searches = tables.map(
    ({ name }) => `select '${name}' as name where exists (select from ${name} entry where entry::text ~* $1)`,
  );
  const found = await sql<{ name: string }>(`${searches.join(' union ')} order by 1`, [pattern]);
  return found.map(({ name }) => name);
}

/** Judges by the values, so that a link under a key of any name is found. */
export async function expectNoLinksInSentMail({ sql }: TestBackend): Promise<void> {
  const holders = await sql(
    `select kind, text from outbox, jsonb_path_query(payload - 'attachments', 'strict $.**') value,
       lateral (select value #>> '{}' as text) leaf
     where status <> 'pending' and jsonb_typeof(value) = 'string'
       and (text ~ '[0-9a-f]{32}|https?://' or text in (select code from gift_codes))`,
  );
  expect(holders, 'private links in mail that has left').toEqual([]);
}
