import { connectToServer } from '@arbolitos/local/database/database.ts';
import type { EmbeddedSupabase } from '@arbolitos/local/database/openSupabase.ts';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startCluster } from '../postgres/cluster.ts';
import { plantForest } from './plantForest.ts';

export const TARGET = 1.5;
export const ROUNDS = 41;

const PREPARE = `
  insert into auth.users (id, email) values (gen_random_uuid(), 'staff@example.org');
  select admit_staff(id) from auth.users;
  insert into auth.sessions (id, user_id) select id, id from auth.users;
  create function bench_time(call text, tree integer) returns float language plpgsql as $$
  declare
    started timestamptz := clock_timestamp();
  begin
    execute 'select ' || call using tree;
    return extract(epoch from clock_timestamp() - started) * 1000;
  end $$`;

const SIGN_IN = `
  select set_config('request.jwt.claim.sub', id::text, true),
    set_config('request.jwt.claims', jsonb_build_object('session_id', id)::text, true),
    set_config('role', 'authenticated', true)
  from auth.users`;

/** Milliseconds inside the server, so that the network's constant share does not flatter the ratio. */
export function time({ owner }: EmbeddedSupabase, call: string, tree = 0): Promise<number> {
  return owner.transaction(async (session) => {
    await session.exec(SIGN_IN);
    return (await session.query<{ ms: number }>('select bench_time($1, $2) as ms', [call, tree])).rows[0]!.ms;
  });
}

export const median = (values: number[]): number => values.sort((a, b) => a - b)[values.length >> 1]!;

/** The median of each. They take turns, so that a busy machine slows them alike. */
export async function mediansOf(timers: ((round: number) => Promise<number>)[]): Promise<number[]> {
  const times = timers.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, timer] of timers.entries()) times[index]!.push(await timer(round));
  }
  return times.map(median);
}

export function printRatio(name: string, [small = 0, large = 0]: number[]): void {
  const verdict = `${(large / small).toFixed(2)}${large / small > TARGET ? ' MISS' : ''}`;
  console.log(`| ${name} | ${small.toFixed(2)} ms | ${large.toFixed(2)} ms | ${verdict} |`);
}

/** Runs each statement once, as the database's owner. */
export async function timeChores({ sql }: EmbeddedSupabase, chores: Record<string, string>): Promise<void> {
  for (const [name, statement] of Object.entries(chores)) {
    const started = performance.now();
    await sql(statement);
    console.log(`${name}: ${Math.round(performance.now() - started)} ms`);
  }
}

/** Loads a PostgreSQL database for each number of trees, given over its `days`, and removes them after the work. */
export async function withDatabases(
  { sizes, days, moreSql }: { sizes: number[]; days?: number[]; moreSql?: string },
  work: (databases: EmbeddedSupabase[]) => Promise<void>,
): Promise<void> {
  const dataDir = mkdtempSync(join(tmpdir(), 'arbolitos-bench-'));
  const cluster = await startCluster({
    shared_buffers: '512MB',
    random_page_cost: '1.1',
    jit: 'off',
    wal_level: 'minimal',
    max_wal_senders: '0',
    max_wal_size: '4GB',
  });
  const server = connectToServer(cluster.url);
  const databases: EmbeddedSupabase[] = [];
  try {
    for (const [index, trees] of sizes.entries()) {
      console.log(`Loading ${trees.toLocaleString('en')} trees…`);
      await server.exec(`create database trees_${trees}`);
      const databaseUrl = cluster.url.replace(/\w+$/, `trees_${trees}`);
      databases.push(await plantForest(trees, { dataDir, databaseUrl }, moreSql, days?.[index]));
      await databases.at(-1)!.owner.exec(PREPARE);
    }
    await work(databases);
  } finally {
    await Promise.all([server, ...databases].map((each) => each.close()));
    await cluster.stop();
    rmSync(dataDir, { recursive: true });
  }
}
