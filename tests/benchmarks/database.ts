// Times the public look-ups and the desk's lists on PostgreSQL, at two sizes: [trees] and a tenth of it.
import type { EmbeddedSupabase } from '@arbolitos/local/database/openSupabase.ts';
import { mediansOf, printRatio, ROUNDS, TARGET, time, timeChores, withDatabases } from './timing.ts';

const LARGE = Number(process.argv[2] ?? 4_000_000);
const SIZES = [LARGE / 10, LARGE];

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

async function compare(forests: EmbeddedSupabase[]): Promise<void> {
  const heads = SIZES.map((size) => `${size.toLocaleString('en')} trees`);
  console.log(`\n| Median of ${ROUNDS} calls | ${heads.join(' | ')} | Ratio, at most ${TARGET} |\n|-|-|-|-|`);
  for (const [name, call] of Object.entries(CALLS)) {
    const timers = forests.map(
      (forest, index) => (round: number) =>
        time(forest, call, Math.ceil((SIZES[index]! * (round + 0.5)) / ROUNDS)),
    );
    printRatio(name, await mediansOf(timers));
  }
}

/** What was loaded, and how long two things take that have no target. */
async function describe(forest: EmbeddedSupabase): Promise<void> {
  const [sizes] = await forest.sql(
    `select (select count(*)::integer from visits) as visits, (select count(*)::integer from plantings) as plantings,
       jsonb_array_length(impact() #> '{map,points}') as points`,
  );
  console.log(sizes);
  await timeChores(forest, CHORES);
}

void withDatabases({ sizes: SIZES }, async (forests) => {
  for (const forest of forests) await describe(forest);
  await compare(forests);
});
