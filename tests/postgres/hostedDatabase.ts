import { connectToServer } from '@arbolitos/local/database/database.ts';
import { openSupabase } from '@arbolitos/local/database/openSupabase.ts';
import { loadSecrets } from '@arbolitos/local/secrets.ts';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '../support/backend.ts';
import { startCluster, type Cluster } from './cluster.ts';

/** As in hosted.sql. It has symbols, as people's passwords do. */
export const OWNER_PASSWORD = 'p@ss/$word 1';

export interface HostedDatabase extends Cluster {
  /** `url` is the superuser's, and this the project owner's. */
  ownerUrl: string;
  /** For an API in front of it. */
  platform: Parameters<typeof openSupabase>[0];
}

/** The database of a new Supabase project, before its first migration. It needs pg_cron. */
export async function startHostedDatabase(): Promise<HostedDatabase> {
  const cluster = await startCluster({
    shared_preload_libraries: 'pg_cron',
    'cron.use_background_workers': 'on',
  });
  const dataDir = temporaryFolder();
  const platform = { dataDir, databaseUrl: cluster.url, secrets: loadSecrets(dataDir) };
  await (await openSupabase(platform)).close();
  const superuser = connectToServer(cluster.url);
  await superuser.exec(readFileSync(join(__dirname, 'hosted.sql'), 'utf8')).finally(superuser.close);

  const { host } = new URL(cluster.url);
  return {
    ...cluster,
    ownerUrl: `postgresql://project_owner:${encodeURIComponent(OWNER_PASSWORD)}@${host}/postgres?sslmode=disable`,
    platform,
    async stop() {
      await cluster.stop();
      rmSync(dataDir, { recursive: true });
    },
  };
}
