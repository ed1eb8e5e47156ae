// Every workaround for @supabase/lite, which is alpha software, is in this folder.
import { FIRST_PRICES, type TreePrices } from '@arbolitos/domain/prices.ts';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { NODE_CLIENT_OPTIONS } from '../nodeClient.ts';
import { PUBLISHABLE_KEY } from '../publishableKey.mjs';
import type { Secrets } from '../secrets.ts';
import { asPostgrestError } from './asPostgrestError.ts';
import type { Database } from './database.ts';
import { diskStorage } from './diskStorage.ts';
import { embeddedEngine, serverEngine } from './engines.ts';
import { addHostedColumns, refuseUnreadableLogin } from './hostedAuth.ts';
import { keepFilterText } from './keepFilterText.ts';
import { loadSamples } from './loadSamples.ts';
import { migrate } from './migrate.ts';

export interface EmbeddedSupabase {
  /** Answers `/rest/v1`, `/auth/v1` and `/storage/v1`. */
  fetch(request: Request): Promise<Response>;
  /** One statement, as the database's owner. */
  sql<Row = Record<string, unknown>>(statement: string, parameters?: unknown[]): Promise<Row[]>;
  /** Skips the queue, so it is only for a caller that serves no requests meanwhile. */
  owner: Database;
  close(): Promise<void>;
}

interface Options {
  /** The caller holds its lock. */
  dataDir: string;
  secrets: Secrets;
  /** A PostgreSQL server, in place of the database in `dataDir`. */
  databaseUrl?: string;
  /** Without it, none is applied. */
  migrationsDir?: string;
  /** Loaded into a new database only. */
  samplesDir?: string;
  /** At which the sample gifts were made. */
  samplePrices?: TreePrices;
}

export async function openSupabase(options: Options): Promise<EmbeddedSupabase> {
  const { dataDir, databaseUrl, secrets, migrationsDir, samplesDir, samplePrices = FIRST_PRICES } = options;
  // Published as ES modules only.
  const { App, setExperimental } = await import('@supabase/lite');

  // A first start that was interrupted has served nobody, so it is safe to begin again.
  const databaseDir = join(dataDir, 'database');
  const unfinished = join(dataDir, 'database.unfinished');
  if (existsSync(unfinished)) rmSync(databaseDir, { recursive: true, force: true });
  const isNew = !existsSync(databaseDir);
  if (isNew) writeFileSync(unfinished, '');

  setExperimental('storage', true);
  const engine = await (databaseUrl ? serverEngine(databaseUrl) : embeddedEngine(databaseDir));
  const { connection, owner: postgres } = engine;
  // Left at "unknown", the first request grants every role all privileges on every table.
  Object.assign(connection, { rlsState: 'active' });
  connection.normalizeDbError = asPostgrestError;
  const app = new App({
    connection,
    auth: {
      enabled: true,
      enable_signup: false,
      jwt_secret: secrets.jwtSecret,
      publishable_key: PUBLISHABLE_KEY,
      secret_key: secrets.secretKey,
    },
    storage: { enabled: true },
    options: { server: { admin: false, disableStudio: true } },
  });
  app._storageAdapter = diskStorage(join(dataDir, 'storage'));

  try {
    await app.ensureSystemSchema();
    await postgres.exec(readFileSync(join(__dirname, 'platform.sql'), 'utf8'));
    await addHostedColumns(postgres);
    if (migrationsDir) await migrate(postgres, migrationsDir);
    await connection.clearSchemaCache();
    if (isNew && samplesDir) {
      const { storage } = app.getClient({ ...NODE_CLIENT_OPTIONS, apikey: secrets.secretKey });
      await loadSamples(postgres, storage, samplesDir, samplePrices);
    }
  } catch (error) {
    await engine.close();
    throw error;
  }
  rmSync(unfinished, { force: true });

  return {
    fetch: (request) =>
      engine.run(
        async () => (await refuseUnreadableLogin(postgres, request)) ?? app.fetch(keepFilterText(request)),
        request,
      ),
    sql: <Row>(statement: string, parameters?: unknown[]) =>
      engine.run(async () => (await postgres.query<Row>(statement, parameters)).rows),
    owner: postgres,
    close: engine.close,
  };
}
