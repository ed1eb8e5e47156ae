import type { TreePrices } from '@arbolitos/domain/prices.ts';
import type { SupabaseClient } from '@supabase/supabase-js';
import { getMimeType } from 'hono/utils/mime';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Database } from './database.ts';
import { runSqlFile, sqlFilesIn } from './migrate.ts';

/** Uploads each subfolder to the bucket of its name, then runs the SQL files in order, which read `prices` as settings. */
export async function loadSamples(
  postgres: Database,
  storage: SupabaseClient['storage'],
  folder: string,
  prices: TreePrices,
): Promise<void> {
  const buckets = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  for (const { name: bucket } of buckets) {
    for (const name of readdirSync(join(folder, bucket)).filter((file) => !file.startsWith('.'))) {
      const bytes = readFileSync(join(folder, bucket, name));
      const { error } = await storage.from(bucket).upload(name, bytes, { contentType: getMimeType(name) });
      if (error) throw new Error(`The sample ${bucket}/${name} was refused: ${error.message}`);
    }
  }
  await postgres.transaction(async (transaction) => {
    await transaction.exec(
      `set local sample.tree_price = ${prices.tree}; set local sample.photo_price = ${prices.photo}`,
    );
    for (const name of sqlFilesIn(folder)) await runSqlFile(transaction, join(folder, name));
  });
}
