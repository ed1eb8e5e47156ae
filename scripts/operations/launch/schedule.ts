import { connectToServer } from '@arbolitos/local/database/database.ts';
import { runSqlFile } from '@arbolitos/local/database/migrate.ts';
import { join } from 'node:path';
import { ROOT } from '../environment.ts';
import type { Target } from './target.ts';

/** Vault refuses a name that it has, so a second run updates. */
const SAVE_IN_VAULT = `
  select case when secret.id is null
    then vault.create_secret($2, $1)::text
    else vault.update_secret(secret.id, $2)::text end
  from (select) one left join vault.secrets secret on secret.name = $1`;

/** In one transaction, so that no job runs with half of its settings. */
export async function schedule({
  databaseUrl,
  apiUrl,
  secretKey,
}: Pick<Target, 'databaseUrl' | 'apiUrl' | 'secretKey'>): Promise<void> {
  const database = connectToServer(databaseUrl);
  await database
    .transaction(async (session) => {
      await session.query(SAVE_IN_VAULT, ['project_url', apiUrl]);
      await session.query(SAVE_IN_VAULT, ['secret_key', secretKey]);
      await runSqlFile(session, join(ROOT, 'supabase/schedules.sql'));
    })
    .finally(database.close);
}
