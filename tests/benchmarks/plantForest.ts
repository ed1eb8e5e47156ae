import { openSupabase, type EmbeddedSupabase } from '@arbolitos/local/database/openSupabase.ts';
import { loadSecrets } from '@arbolitos/local/secrets.ts';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** A new database with the migrations and that many trees: embedded, or on the server that is named. */
export async function plantForest(
  trees: number,
  place: { dataDir: string; databaseUrl?: string },
  moreSql?: string,
  days = 3650,
): Promise<EmbeddedSupabase> {
  const migrationsDir = join(__dirname, '../../supabase/migrations');
  const supabase = await openSupabase({ ...place, secrets: loadSecrets(place.dataDir), migrationsDir });
  await supabase.owner.transaction(async (session) => {
    await session.exec(`set local bench.trees = ${trees}; set local bench.days = ${days}`);
    await session.exec(readFileSync(join(__dirname, 'forest.sql'), 'utf8'));
    if (moreSql) await session.exec(moreSql);
  });
  // The rows were loaded with no triggers. Counting them needs the planner's statistics.
  await supabase.sql('analyze');
  await supabase.sql('select private.recount_figures()');
  await supabase.sql('vacuum analyze');
  return supabase;
}
