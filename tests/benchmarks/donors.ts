// Times the donors' lists and page on PostgreSQL, at two sizes: [gifts] and a tenth of it.
import { mediansOf, printRatio, ROUNDS, TARGET, time, withDatabases } from './timing.ts';

const LARGE = Number(process.argv[2] ?? 200_000);
const SIZES = [LARGE / 10, LARGE];

/** A gift more for each tree, three to a donor. One in fifty is monthly, and the newest 200 of those go on. */
const MORE_GIFTS = `
  create temporary table more on commit drop as
  select n, md5('more' || n)::uuid as id, n % (total / 3) as donor, n % 50 = 0 and n > total - 10000 as goes_on,
    now() - (1 - n::float / total) * interval '3650 days' as at
  from (select current_setting('bench.trees')::integer as total) size, generate_series(1, total) n;

  insert into donations (
    id, created_at, confirmation_id, receipt_token, gift_token, kind, method, amount, tree_price, email,
    first_name, last_name, checkout_status, subscription_status)
  select id, at, 'PAY-more' || n, md5('r' || n), md5('g' || n), case when n % 50 = 0 then 'monthly' else 'single' end,
    'stripe', 35000, 3500, 'donor' || donor || '@example.org',
    (array['Ana', 'Luis', 'María', 'Mateo', 'Renata'])[1 + donor % 5], initcap(left(md5(donor::text), 8)), 'complete',
    case when goes_on and n % 1000 = 0 then 'past_due' when goes_on then 'active' when n % 50 = 0 then 'cancelled' end
  from more;

  with paid as (
    insert into payments (donation_id, provider, provider_payment_id, channel, paid_at, gross, net, trees_bought)
    select id, 'stripe', 'more' || n, 'card', case when goes_on then now() else at end, 35000, 35000, 0 from more
    returning *
  )
  insert into movements (payment_id, kind, happened_at, currency, gross) select id, 'payment', paid_at, currency, gross from paid`;

const OF_DONOR = `jsonb_build_object('filter', jsonb_build_object('donorOf', md5('more' || $1)::uuid))`;
const monthly = (list: string): string => `desk_monthly_gifts('{"filter": {"list": "${list}"}}')`;

/** `$1` is the number of a gift, another one each time. */
const CALLS: Record<string, string> = {
  'Donors: newest': `desk_donors('{}')`,
  'Donors: search for a surname': `desk_donors(jsonb_build_object('search', left(md5(($1 / 3)::text), 8)))`,
  'Donors: search for "ana"': `desk_donors('{"search": "ana"}')`,
  'A donor’s page': `desk_donor(md5('more' || $1)::uuid)`,
  'Their gifts': `desk_donations(${OF_DONOR})`,
  'Their trees': `desk_trees(${OF_DONOR})`,
  'Their tax receipts': `desk_tax_receipts(${OF_DONOR})`,
  'Monthly: running': monthly('running'),
  'Monthly: failing': monthly('failing'),
  'Monthly: lapsed': monthly('lapsed'),
  'Donations: failing': `desk_donations('{"filter": {"status": "paid", "monthlyState": "failing"}}')`,
  'Today’s monthly totals': 'desk_monthly_totals()',
  'The lapsed total, which has no target': 'desk_lapsed_total()',
};

void withDatabases({ sizes: SIZES, moreSql: MORE_GIFTS }, async (databases) => {
  const heads = SIZES.map((size) => `${size.toLocaleString('en')} gifts`);
  console.log(`\n| Median of ${ROUNDS} calls | ${heads.join(' | ')} | Ratio, at most ${TARGET} |\n|-|-|-|-|`);
  for (const [name, call] of Object.entries(CALLS)) {
    const timers = databases.map(
      (database, index) => (round: number) =>
        time(database, call, Math.ceil((SIZES[index]! * (round + 0.5)) / ROUNDS)),
    );
    printRatio(name, await mediansOf(timers));
  }
});
