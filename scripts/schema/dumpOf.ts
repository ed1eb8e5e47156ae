import { sqlFilesIn } from '@arbolitos/local/database/migrate.ts';
import type { PGlite } from '@electric-sql/pglite';
import { pgDump } from '@electric-sql/pglite-tools/pg_dump';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const NOISE = /^(--( Name: .*| Dumped .*| PostgreSQL .*)?|SET .*;|SELECT pg_catalog.*|\\.*)\n/gm;
const COMMENTED = /((?:^--.*\n)+)create (?:or replace )?(?:function|table) ([\w.]+)/gm;

/** PostgreSQL does not keep the comment above a function or a table. The newest one for each name counts. */
function commentsIn(migrationsDir: string): Map<string | undefined, string | undefined> {
  const texts = sqlFilesIn(migrationsDir).map((file) => readFileSync(join(migrationsDir, file), 'utf8'));
  const matches = texts.join('\n').replaceAll('\r', '').matchAll(COMMENTED);
  return new Map([...matches].map(([, comment, name]) => [name, comment]));
}

/** The tables of Storage belong to Supabase, but the policies on them are ours. */
const STORAGE_POLICIES = `
  select format(E'CREATE POLICY %I ON storage.%I FOR %s TO %s%s%s;\\n', policyname, tablename, cmd,
    array_to_string(roles, ', '), ' USING (' || qual || ')', ' WITH CHECK (' || with_check || ')') as statement
  from pg_policies where schemaname = 'storage' order by policyname`;

/** What the migrations have made, as pg_dump writes it, without its settings and its headings. */
export async function dumpOf(pg: PGlite, migrationsDir: string): Promise<string> {
  const { rows: policies } = await pg.query<{ statement: string }>(STORAGE_POLICIES);
  const args = ['--schema-only', '--no-owner', '--schema=public', '--schema=private'];
  const dump = await (await pgDump({ pg, args })).text();
  const comments = commentsIn(migrationsDir);
  return [dump.replace(NOISE, ''), ...policies.map(({ statement }) => statement)]
    .join('')
    .replace(/^CREATE (?:FUNCTION|TABLE) ([\w.]+)/gm, (start, name) => (comments.get(name) ?? '') + start)
    .replaceAll('\r', '')
    .replace(/\n{3,}/g, '\n\n');
}
