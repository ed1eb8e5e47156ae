import { CONDITIONS } from '@arbolitos/domain/life/conditions.ts';
import fc from 'fast-check';
import { Grove } from '../backend/figures/grove.ts';
import { impactOf, Plot } from '../backend/figures/plot.ts';
import { expect, test } from '../support/backend.ts';

const SEED = 1206;
const ROUNDS = 40;
const PLOTS = 4;
const TREES = 24;

/** Counted from the rows, apart from the database's own check, so that each is a test of the other. */
const PLAIN_COUNT = `
  with counted as (select trees.* from trees join payments on payments.id = payment_id where accepted),
    extra as (select sum(extra_count) as trees from plantings)
  select jsonb_build_object(
    'given', count(*) filter (where voided_at is null),
    'waiting', count(*) filter (where voided_at is null and life = 1 and planted_on is null),
    'planted', count(*) filter (where life > 1 or planted_on is not null) + (table extra),
    'withoutDonor',
      count(*) filter (where voided_at is not null and (life > 1 or planted_on is not null)) + (table extra),
    'replacements', sum(greatest(life - 1 - (planted_on is null)::integer, 0)),
    'awaitingReplacement', count(*) filter (where voided_at is null and life > 1 and planted_on is null)
  ) as total, (count(planted_on) + (table extra))::integer as standing
  from counted`;

const KEPT = `
  select array(select to_jsonb(kept) from private.figure_totals kept order by scope, key, figure) as totals,
    array(select to_jsonb(kept) from private.planting_figures kept order by number) as plantings,
    (select map from private.whole_map),
    array(select to_jsonb(kept) from private.forest_givers kept order by kept) as givers,
    array(select to_jsonb(kept) from private.planted_forests kept order by forest_id) as forests`;

test('after random writes that overlap, every kept figure equals a count of the rows', async ({
  backend,
}) => {
  const { sql } = backend;
  const plots = await Promise.all(Array.from({ length: PLOTS }, () => new Plot(backend).reserve(TREES)));
  const groves = await Promise.all([new Grove(backend).open(), new Grove(backend).open()]);
  await Promise.all(plots.map(({ gift }, index) => groves[index % 2]!.take(gift)));
  const some = ({ ids }: Plot, pick: number) => ids.slice(pick % TREES, (pick % TREES) + 1 + (pick % 13));
  const day = (pick: number) => new Date(Date.UTC(2021, 0, 1 + pick)).toISOString().slice(0, 10);
  const operations: ((plot: Plot, pick: number) => Promise<unknown>)[] = [
    (_, pick) => new Plot(backend).reserve(1 + (pick % 3)),
    (plot, pick) => plot.plant(some(plot, pick), ['Encino', 'encino', 'Oyamel'][pick % 3], day(-pick)),
    (plot, pick) => plot.replant(some(plot, pick), day(pick)),
    (plot, pick) => plot.visit(some(plot, pick), day(pick), CONDITIONS[pick % 3]!),
    (plot, pick) => plot.visit(some(plot, pick), day(pick), 'dead').then(() => plot.requeue()),
    (plot, pick) => plot.count(day(pick), 10, pick % 11),
    (plot, pick) => plot.keep(pick % (TREES + 1)),
    (plot, pick) =>
      sql('update donations set forest_id = $2 where id = $1', [plot.gift, groves[pick % 3]?.id ?? null]),
    (plot, pick) =>
      sql(`update donations set public_name = $2, donor_type = 'person' where id = $1`, [
        plot.gift,
        ['Inés', 'ines', 'Luis', null][pick % 4],
      ]),
    // As imported trees are: in no planting.
    (plot, pick) => sql('update trees set planting_id = null where id = any ($1)', [some(plot, pick)]),
    (plot, pick) =>
      sql('update trees set latitude = 19 + $2 / 1000.0, longitude = -99 where id = any ($1)', [
        some(plot, pick),
        pick,
      ]),
    (plot, pick) =>
      sql('update visits set withdrawn_at = now() where tree_id = any ($1)', [some(plot, pick)]),
    (plot, pick) =>
      sql(
        `update plantings set extra_count = $2 % 7, extra_planted_on = '2019-07-01', extra_species = 'Ocote',
           latitude = 20 + $2 / 1000.0, longitude = -101 where id = $1`,
        [plot.planting, pick],
      ),
  ];

  // Each plot has one writer at a time, so all that they share is the figures.
  const round = fc.array(fc.tuple(fc.constantFrom(...operations), fc.nat(900)), {
    minLength: PLOTS,
    maxLength: PLOTS,
  });
  const check = async (when: string) => {
    const { total, map } = await impactOf(backend);
    const standing = [...map.points, ...map.unplaced].reduce((sum, { trees }) => sum + trees, 0);
    expect([{ total, standing }], when).toMatchObject(await sql(PLAIN_COUNT));
    expect(
      await sql(`select private.trees_owed(private.month_of(now())) -> 'closing' as owed`),
      when,
    ).toEqual([{ owed: total.waiting }]);
    for (const grove of groves) await grove.expectToMatchItsRows(when);
  };
  for (const [number, steps] of fc.sample(round, { seed: SEED, numRuns: ROUNDS, unbiased: true }).entries()) {
    await Promise.all(steps.map(([operation, pick], index) => operation(plots[index]!, pick)));
    await check(`round ${number}`);
  }

  // As when an imported gift is voided.
  await plots[0]!.keep(0);
  await sql('update payments set trees_bought = 0, accepted = false where donation_id = $1', [
    plots[0]!.gift,
  ]);
  await check('after voiding');

  const kept = await sql(KEPT);
  expect(await sql('select * from private.wrong_figures()')).toEqual([]);
  await sql('select private.recount_figures()');
  expect(await sql(KEPT)).toEqual(kept);
});
