// Times a forest's page on PostgreSQL when it holds every gift, at two sizes: [gifts] and a tenth of it.
import type { EmbeddedSupabase } from '@arbolitos/local/database/openSupabase.ts';
import { mediansOf, printRatio, ROUNDS, TARGET, time, withDatabases } from './timing.ts';

const LARGE = Number(process.argv[2] ?? 100_000);
const SIZES = [LARGE / 10, LARGE];
/** As `forest.sql` makes them. */
const TREES_A_GIFT = 20;

const ONE_FOREST = `
  insert into forests (slug, kind, title, goal, is_listed, is_featured)
  values ('all', 'campaign', 'Every gift', 10000000, true, true);
  update donations set forest_id = (select id from forests),
    public_name = case when abs(hashtext(email)) % 5 > 0 then first_name || ' ' || last_name end;
  delete from donor_totals;
  insert into donor_totals select * from private.counted_donor_totals();

  -- It settles the figures itself, so that the work of its commit is timed too.
  create function bench_give(slug text, name text) returns void language plpgsql security definer as $$
  declare
    gift donations;
  begin
    insert into donations (kind, method, checkout_status, amount, tree_price, email, public_name, donor_type, forest_id)
    values ('tree', 'offline', 'complete', 10500, 3500, gen_random_uuid() || '@example.org', name, 'person',
      (select id from forests where forests.slug = bench_give.slug))
    returning * into gift;
    perform private.record_payment(gift, private.offline_payment(gift, gift.amount));
    perform private.settle_figures();
  end $$;

  create function bench_move(tree integer) returns void language sql security definer as $$
    update trees set latitude = 10 + random(), longitude = -90 where id = bench_tree_id(tree);
    select private.settle_figures();
  $$`;

// As text, so that a longer answer pays for being written.
const READS: Record<string, string> = {
  'A forest’s page': `length(forest_page('all')::text)`,
  'Its summary': `length(forest_summary('all')::text)`,
  'The list of forests': 'length(public_forests()::text)',
  'The featured forest': 'length(featured_forest()::text)',
};

const WRITES: Record<string, string> = {
  'A gift to no forest': 'bench_give(null, null)',
  'A gift to the forest': `bench_give('all', null)`,
  'A named gift to no forest': `bench_give(null, 'Ana')`,
  'A named gift to the forest': `bench_give('all', 'Ana')`,
};

const CHORES: Record<string, string> = {
  'Moving one tree, which counts its planting and draws both maps again': 'bench_move(6001)',
  'The desk’s gifts by forest and source, of all time': 'desk_gift_sources()',
};

async function describe({ sql }: EmbeddedSupabase): Promise<void> {
  const [loaded] = await sql(
    `select page -> 'gifts' as gifts, page -> 'trees' as trees, page #> '{planted,trees}' as planted,
       (select count(*)::integer from private.forest_givers) as givers, length(page::text) as characters,
       jsonb_array_length(page #> '{planted,map,points}') as points
     from forest_page('all') page`,
  );
  console.log(loaded);
}

async function measure(databases: EmbeddedSupabase[]): Promise<void> {
  for (const database of databases) await describe(database);
  const heads = SIZES.map((size) => `${size.toLocaleString('en')} gifts`);
  console.log(`\n| Median of ${ROUNDS} calls | ${heads.join(' | ')} | Ratio, at most ${TARGET} |\n|-|-|-|-|`);
  for (const [name, call] of Object.entries(READS)) {
    printRatio(name, await mediansOf(databases.map((database) => () => time(database, call))));
  }

  console.log(`\nWith no target, at ${heads[1]}:`);
  const large = databases[1]!;
  const times = await mediansOf(Object.values(WRITES).map((call) => () => time(large, call)));
  Object.keys(WRITES).forEach((name, index) => console.log(`${name}: ${times[index]!.toFixed(2)} ms`));
  for (const [name, call] of Object.entries(CHORES)) {
    console.log(`${name}: ${Math.round(await time(large, call))} ms`);
  }
  const started = performance.now();
  const [broken] = await large.sql('select check_invariants()');
  console.log(`The doctor’s check: ${Math.round(performance.now() - started)} ms`, broken);
}

void withDatabases({ sizes: SIZES.map((gifts) => gifts * TREES_A_GIFT), moreSql: ONE_FOREST }, measure);
