import { prices } from '@arbolitos/content-loader/generated/prices.ts';
import type { Environment } from '@arbolitos/server/core/configuration.ts';
import { createDependencies } from '@arbolitos/server/core/dependencies.ts';
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ADDRESS_HEADER, createApi } from './createApi.ts';
import { openSupabase, type EmbeddedSupabase } from './database/openSupabase.ts';
import { dataInUseMessage, lockFolder } from './folderLock.mjs';
import { listen } from './listen.ts';
import { NODE_CLIENT_OPTIONS } from './nodeClient.ts';
import { SCHEDULES } from './schedules.ts';
import { loadSecrets } from './secrets.ts';
import { STAND_INS } from './standIns.ts';
import { startTimers } from './startTimers.ts';

export interface BackendOptions {
  /** 0 takes any free port. */
  port: number;
  dataDir: string;
  /** Where links in e-mails and returns from a payment lead. */
  siteUrl?: string;
  /** Whether a new database gets the sample data. */
  samples?: boolean;
  /** Whether scheduled jobs run by themselves. */
  timers?: boolean;
  /** Multiplies every hourly limit. */
  limitFactor?: number;
  migrationsDir?: string;
  /** An empty database on a PostgreSQL server, in place of the embedded one. For tests. */
  databaseUrl?: string;
}

export interface Backend {
  apiUrl: string;
  secretKey: string;
  /** What the functions see. */
  env: Environment;
  sql: EmbeddedSupabase['sql'];
  /** Runs a scheduled job now, and gives its answer. */
  runJob(name: string): Promise<unknown>;
  stop(): Promise<void>;
}

/** In the data folder: where its backend listens, for the `staff` command. */
export const ADDRESS_FILE = 'address';

const SUPABASE_DIR = resolve(__dirname, '../../supabase');

export async function startBackend({
  port,
  dataDir,
  siteUrl = 'http://127.0.0.1:8000',
  samples = true,
  timers = true,
  limitFactor = 1,
  migrationsDir = join(SUPABASE_DIR, 'migrations'),
  databaseUrl,
}: BackendOptions): Promise<Backend> {
  // Two processes would open the database without complaint, and one's writes would vanish.
  const lock = lockFolder(dataDir);
  if ('heldBy' in lock) throw new Error(dataInUseMessage(dataDir, lock.heldBy));

  const undo: (() => unknown)[] = [lock.release];
  async function stop(): Promise<void> {
    for (let step = undo.pop(); step; step = undo.pop()) await step();
  }

  try {
    const secrets = loadSecrets(dataDir);
    const samplesDir = samples ? join(SUPABASE_DIR, 'sample') : undefined;
    const supabase = await openSupabase({
      dataDir,
      databaseUrl,
      secrets,
      migrationsDir,
      samplesDir,
      samplePrices: prices,
    });
    undo.push(supabase.close);
    await supabase.sql('update private.settings set address_header = $1, limit_factor = $2', [
      ADDRESS_HEADER,
      limitFactor,
    ]);

    // The API needs its own address, so it is made just after listening, before any request is read.
    const server = await listen(port, (request, bindings) => api.fetch(request, bindings));
    undo.push(server.stop);
    const apiUrl = server.url;
    writeFileSync(join(dataDir, ADDRESS_FILE), apiUrl);
    const standIns = Object.entries(STAND_INS).map(
      ([name, create]) => [name, create({ apiUrl, dataDir })] as const,
    );
    // Nothing comes from process.env, so that a real key left there can never be used.
    const env: Environment = {
      SITE_URL: siteUrl,
      SUPABASE_URL: apiUrl,
      SUPABASE_SECRET_KEYS: JSON.stringify({ default: secrets.secretKey }),
      ...Object.fromEntries(standIns.flatMap(([, standIn]) => Object.entries(standIn.env))),
    };
    const api = createApi(
      supabase,
      createDependencies(env, NODE_CLIENT_OPTIONS),
      Object.fromEntries(standIns),
    );

    async function runJob(name: string): Promise<unknown> {
      const sql = SCHEDULES[name]?.sql;
      if (sql) return supabase.sql(sql);
      const headers = { apikey: secrets.secretKey };
      const response = await fetch(`${apiUrl}/functions/v1/${name}`, { method: 'POST', headers, body: '{}' });
      if (!response.ok) throw new Error(`${name} answered ${response.status}: ${await response.text()}`);
      return response.json();
    }
    if (timers) undo.push(startTimers(runJob));

    return { apiUrl, secretKey: secrets.secretKey, env, sql: supabase.sql, runJob, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
