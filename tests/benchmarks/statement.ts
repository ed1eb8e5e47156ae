// Times a month's statement on PostgreSQL after one year and after ten, which gave [trees] at the same pace.
import type { EmbeddedSupabase } from '@arbolitos/local/database/openSupabase.ts';
import { mediansOf, printRatio, ROUNDS, TARGET, time, timeChores, withDatabases } from './timing.ts';

const LARGE = Number(process.argv[2] ?? 1_000_000);
const YEARS = [1, 10];

/** Gifts have projects and forests, and for every ten of them a code is given away that lasts half a year. */
const VARIETY = `
  insert into forests (slug, kind, title, goal)
  select 'forest-' || n, 'campaign', 'Forest ' || n, 1000 from generate_series(0, 4) n;
  update donations set project_slug = 'project-' || n % 12,
    forest_id = (select id from forests where slug = 'forest-' || n % 20)
  from gifts where gifts.id = donations.id;
  insert into gift_codes (code, created_at, expires_at, amount, balance)
  select lpad(upper(to_hex(n)), 6, '0'), at, at + interval '6 months', 35000, 35000 from gifts where n % 10 = 0`;

const monthAgo = (months: number): string =>
  `to_char(now() at time zone 'America/Mexico_City' - interval '${months} months', 'YYYY-MM')`;
/** The same month of the first year of each history. */
const oldMonth = (years: number): string => monthAgo(years * 12 - 2);
const page = (month: string): string =>
  `desk_movements(jsonb_build_object('filter', jsonb_build_object('from', ${month} || '-01', 'to', ${month} || '-28')))`;

const CALLS: Record<string, (years: number) => string> = {
  'Last month’s statement': () => `desk_statement(${monthAgo(1)})`,
  'That of a month of the first year': (years) => `desk_statement(${oldMonth(years)})`,
  'The newest page of the ledger': () => `desk_movements('{}')`,
  'A page of that old month': (years) => page(oldMonth(years)),
};

const CHORES: Record<string, string> = {
  'Counting what one planting of 2,000 has paid off': `select private.recount_owed(array[md5('planting5')::uuid], '{}', '{}')`,
  'Counting all that is owed, as the doctor does': 'select count(*) from private.all_owed()',
  'The doctor’s whole check': 'select check_invariants()',
};

async function measure(databases: EmbeddedSupabase[]): Promise<void> {
  for (const [index, { sql }] of databases.entries()) {
    const linesOf = (month: string): string =>
      `count(*) filter (where to_char(day, 'YYYY-MM') = ${month})::integer`;
    const [lines] = await sql(
      `select count(*)::integer as lines, ${linesOf(monthAgo(1))} as "lastMonth",
         ${linesOf(oldMonth(YEARS[index]!))} as "oldMonth"
       from movements`,
    );
    console.log(lines);
  }
  console.log(`\n| Median of ${ROUNDS} calls | One year | Ten years | Ratio, at most ${TARGET} |\n|-|-|-|-|`);
  for (const [name, call] of Object.entries(CALLS)) {
    const timers = databases.map((database, index) => () => time(database, call(YEARS[index]!)));
    printRatio(name, await mediansOf(timers));
  }

  console.log('\nWith no target, after ten years:');
  await timeChores(databases[1]!, CHORES);
}

void withDatabases(
  { sizes: [LARGE / 10, LARGE], days: YEARS.map((years) => years * 365), moreSql: VARIETY },
  measure,
);
