// Times the public look-ups and the desk's lists on PostgreSQL, at two sizes: [trees] and a tenth of it.
import { connectToServer } from '@arbolitos/local/database/database.ts';
import type { EmbeddedSupabase } from '@arbolitos/local/database/openSupabase.ts';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startCluster } from '../postgres/cluster.ts';
import { plantForest } from './plantForest.ts';

const LARGE = Number(process.argv[2] ?? 4_000_000);
const SIZES = [LARGE / 10, LARGE];
const TARGET = 1.5;
const ROUNDS = 41;

const list = (name: string, query: object = {}): string => `desk_${name}('${JSON.stringify(query)}')`;
const searched = (name: string, text: string): string =>
  `desk_${name}(jsonb_build_object('search', ${text}))`;
const midway = { at: new Date(Date.now() - 5 * 365 * 86_400_000), id: crypto.randomUUID(), position: 1 };

const TODAY = [
  'desk_today()',
  list('due_visits', { filter: { months: [6, 12, 24, 36] }, size: 6 }),
  list('trees_to_replace', { size: 6 }),
  list('held_records', { size: 6 }),
];

/** `$1` is the number of a tree, another one each time. */
const CALLS: Record<string, string> = {
  'Tree look-up': 'find_tree(bench_tree_id($1))',
  'A project’s figures': `project_figures('project-' || $1 % 12)`,
  Impact: 'impact()',
  Leaderboard: 'leaderboard()',
  'Trees: newest': list('trees'),
  'Trees: a page halfway down': list('trees', { after: midway }),
  'Trees: waiting': list('trees', { filter: { state: 'waiting' } }),
  'Trees: reserved': list('trees', { filter: { state: 'reserved' } }),
  'Trees: planted': list('trees', { filter: { state: 'planted' } }),
  'Trees: voided': list('trees', { filter: { state: 'voided' } }),
  'Trees: owed a photo': list('trees', { filter: { photoOwed: true } }),
  'Trees: of a project': list('trees', { filter: { projectSlug: 'project-3' } }),
  'Trees: of a donor': list('trees', { filter: { email: 'donor12@example.org' } }),
  'Trees: search for a name': searched('trees', `left(md5(($1 / 1000 * 50 + 50)::text), 8)`),
  'Donations: newest': list('donations'),
  'Donations: unpaid': list('donations', { filter: { status: 'unpaid' } }),
  'Donations: waiting': list('donations', { filter: { status: 'waiting' } }),
  'Donations: refunded': list('donations', { filter: { status: 'refunded' } }),
  'Donations: search for a surname': searched('donations', `left(md5(($1 / 100)::text), 8)`),
  'Donations: search for "ana"': list('donations', { search: 'ana' }),
  Plantings: list('plantings'),
  'Tax receipts': list('tax_receipts', { filter: { status: 'requested' } }),
  Messages: list('messages'),
  'Audit log': list('audit_log'),
  'Totals: trees waiting': 'desk_waiting_trees()',
  'Totals: today': 'desk_today()',
  'Today: all its calls': `jsonb_build_array(${TODAY.join(', ')})`,
};

const CHORES: Record<string, string> = {
  'Moving one tree, which counts its planting and draws the map again':
    'update trees set latitude = 10, longitude = -90 where id = bench_tree_id(6001)',
  'The doctor’s check': 'select check_invariants()',
};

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
function time({ owner }: EmbeddedSupabase, call: string, tree: number): Promise<number> {
  return owner.transaction(async (session) => {
    await session.exec(SIGN_IN);
    return (await session.query<{ ms: number }>('select bench_time($1, $2) as ms', [call, tree])).rows[0]!.ms;
  });
}

const median = (values: number[]): number => values.sort((a, b) => a - b)[values.length >> 1]!;

async function compare(forests: EmbeddedSupabase[]): Promise<void> {
  const heads = SIZES.map((size) => `${size.toLocaleString('en')} trees`);
  console.log(`\n| Median of ${ROUNDS} calls | ${heads.join(' | ')} | Ratio, at most ${TARGET} |\n|-|-|-|-|`);
  for (const [name, call] of Object.entries(CALLS)) {
    const times: number[][] = [[], []];
    // In turns, so that a busy machine slows both sizes alike.
    for (let round = 0; round < ROUNDS; round++) {
      for (const [index, forest] of forests.entries()) {
        times[index]!.push(await time(forest, call, Math.ceil((SIZES[index]! * (round + 0.5)) / ROUNDS)));
      }
    }
    const [small, large] = times.map(median) as [number, number];
    const verdict = `${(large / small).toFixed(2)}${large / small > TARGET ? ' MISS' : ''}`;
    console.log(`| ${name} | ${small.toFixed(2)} ms | ${large.toFixed(2)} ms | ${verdict} |`);
  }
}

/** What was loaded, and how long two things take that have no target. */
async function describe({ sql }: EmbeddedSupabase): Promise<void> {
  const [sizes] = await sql(
    `select (select count(*)::integer from visits) as visits, (select count(*)::integer from plantings) as plantings,
       jsonb_array_length(impact() #> '{map,points}') as points`,
  );
  console.log(sizes);
  for (const [name, statement] of Object.entries(CHORES)) {
    const started = performance.now();
    await sql(statement);
    console.log(`${name}: ${Math.round(performance.now() - started)} ms`);
  }
}

async function main(): Promise<void> {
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
  const forests: EmbeddedSupabase[] = [];
  try {
    for (const trees of SIZES) {
      console.log(`Loading ${trees.toLocaleString('en')} trees…`);
      await server.exec(`create database trees_${trees}`);
      const databaseUrl = cluster.url.replace(/\w+$/, `trees_${trees}`);
      forests.push(await plantForest(trees, { dataDir, databaseUrl }));
      await forests.at(-1)!.owner.exec(PREPARE);
      await describe(forests.at(-1)!);
    }
    await compare(forests);
  } finally {
    await Promise.all([server, ...forests].map((each) => each.close()));
    await cluster.stop();
    rmSync(dataDir, { recursive: true });
  }
}

void main();
