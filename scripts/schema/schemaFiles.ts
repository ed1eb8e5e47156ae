import { openSupabase } from '@arbolitos/local/database/openSupabase.ts';
import { loadSecrets } from '@arbolitos/local/secrets.ts';
import type { PGlite } from '@electric-sql/pglite';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { dumpOf } from './dumpOf.ts';
import { typesOf } from './typesOf.ts';

const MIGRATIONS_DIR = 'supabase/migrations';
const TYPES_FILE = 'packages/domain/database.generated.ts';
const NOTICE = 'Written by `npm run schema` from supabase/migrations. Do not edit it.';

/** Applies the migrations to a new embedded database, and gives the text of each generated file by its path. */
export async function schemaFiles(): Promise<Record<string, string>> {
  const dataDir = mkdtempSync(join(tmpdir(), 'arbolitos-schema-'));
  try {
    const secrets = loadSecrets(dataDir);
    const { owner, close } = await openSupabase({ dataDir, secrets, migrationsDir: MIGRATIONS_DIR });
    const types = await typesOf(owner);
    const dump = await dumpOf(owner as PGlite, MIGRATIONS_DIR);
    await close();
    const style = { ...(await resolveConfig(TYPES_FILE)), filepath: TYPES_FILE };
    return {
      [TYPES_FILE]: await format(`// ${NOTICE}\n${types}`, style),
      'supabase/schema.sql': `-- ${NOTICE}${dump}`,
    };
  } finally {
    rmSync(dataDir, { recursive: true, force: true });
  }
}
