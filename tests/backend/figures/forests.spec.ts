import type { StartDonationRequest } from '@arbolitos/domain/donations/api.ts';
import { uniqueEmail } from '../../support/backend.ts';
import { expect, test } from '../desk/support.ts';
import { formOf } from '../donations/support.ts';
import { Grove } from './grove.ts';
import { Plot } from './plot.ts';

const named = (publicName: string, treeCount: number): Partial<StartDonationRequest> => ({
  listing: { publicName, donorType: 'person' },
  pledge: { kind: 'tree', treeCount },
});

test('a forest’s givers follow refunds, renewals, a hidden name, a move and erasure', async ({
  backend,
  world,
  desk,
}) => {
  const [grove, other] = await Promise.all([new Grove(backend).open(), new Grove(backend).open()]);
  const forest = grove.slug;
  const seen = async (of = grove) => {
    const { trees, gifts, latestGivers, largestGivers } = await of.page();
    const [latest, largest] = [latestGivers, largestGivers].map((givers) =>
      givers.map((giver) => `${giver.name} ${giver.trees}`).join(', '),
    );
    return { trees, gifts, latest, largest };
  };
  const idOf = async (email: string) => (await desk.donations.list({ search: email })).items[0]!.id;
  const { donor: ines } = formOf();
  const { donor: luis } = formOf();

  const first = await world.donate({ forest, donor: ines, ...named('Inés', 4) });
  await world.donate({ forest, donor: ines, ...named('INES', 3) });
  const monthly = await world.donate({
    ...{ forest, donor: luis, ...named('Luis', 0) },
    pledge: { kind: 'monthly', amount: 17_500 },
  });
  await world.donate({ forest, pledge: { kind: 'tree', treeCount: 20 } });
  await world.start({ forest, ...named('Unpaid', 30) });
  expect(await seen()).toEqual({
    ...{ trees: 32, gifts: 4 },
    ...{ latest: 'Luis 5, INES 3, Inés 4', largest: 'Inés 7, Luis 5' },
  });

  await world.stripe.renew(monthly.checkoutId);
  expect(await seen()).toMatchObject({ trees: 37, gifts: 4, largest: 'Luis 10, Inés 7' });
  await world.stripe.refund(first.checkoutId, { centavos: 3_500 });
  expect(await seen()).toMatchObject({ trees: 36, gifts: 4, largest: 'Luis 10, Inés 6' });
  await world.stripe.refund(first.checkoutId);
  expect(await seen()).toEqual({
    trees: 33,
    gifts: 3,
    latest: 'Luis 10, INES 3',
    largest: 'Luis 10, INES 3',
  });

  const luisGift = await idOf(luis.email);
  await desk.donations.setPublicNameHidden(luisGift, true);
  expect(await seen()).toEqual({ trees: 33, gifts: 3, latest: 'INES 3', largest: 'INES 3' });
  await desk.donations.setPublicNameHidden(luisGift, false);
  await other.take(luisGift);
  expect(await seen(other)).toEqual({ trees: 10, gifts: 1, latest: 'Luis 10', largest: 'Luis 10' });

  await desk.personalData.erase(ines.email);
  expect(await seen()).toEqual({ trees: 23, gifts: 2, latest: '', largest: '' });
  expect(await backend.sql('select from private.forest_givers where email = $1', [ines.email])).toEqual([]);
});

test('a page names five givers, and tells apart two people of one name', async ({ backend, world }) => {
  const grove = await new Grove(backend).open();
  const giftCode = await world.newGiftCode(100_000);
  for (const trees of [6, 5, 4, 3, 2, 1]) {
    await world.start({ method: 'gift', giftCode, forest: grove.slug, ...named('Ana', trees) });
  }
  const { latestGivers, largestGivers } = await grove.page();
  expect(latestGivers.map(({ trees }) => trees)).toEqual([1, 2, 3, 4, 5]);
  expect(largestGivers.map(({ trees }) => trees)).toEqual([6, 5, 4, 3, 2]);
});

test('a transaction reads the trees that it has just given to a forest', async ({ backend }) => {
  const [grove, plot] = await Promise.all([new Grove(backend).open(), new Plot(backend).reserve(7)]);
  await backend.sql(
    `do $$ begin
       update donations set forest_id = '${grove.id}' where id = '${plot.gift}';
       update forests set goal = private.forest_trees(id) where id = '${grove.id}';
     end $$`,
  );
  expect(await grove.page()).toMatchObject({ goal: 7, trees: 7 });
});

test('a forest shows its own trees of a shared planting, through a death and a refund', async ({
  backend,
}) => {
  const { sql } = backend;
  const grove = await new Grove(backend).open();
  const planted = async () => (await grove.page()).planted;
  const [ours, theirs] = await Promise.all([new Plot(backend).reserve(10), new Plot(backend).reserve(30)]);
  const photograph = (id: string, path: string) =>
    sql('update trees set photo_path = $2 where id = $1', [id, path]);
  await grove.take(ours.gift);
  await photograph(ours.ids[0]!, 'dies.jpg');
  await photograph(ours.ids[9]!, 'still-waits.jpg');
  await photograph(theirs.ids[0]!, 'theirs.jpg');
  expect(await planted()).toBeNull();

  await ours.plant([...ours.ids.slice(0, 8), ...theirs.ids]);
  expect(await planted()).toEqual({
    trees: 8,
    map: { points: [], unplaced: [{ projectSlug: ours.project, trees: 8 }], waiting: 2 },
    roundedToMetres: 100,
    survival: null,
    photoPaths: ['dies.jpg'],
  });

  await sql('update plantings set latitude = 19.123456, longitude = -99.123456 where id = $1', [
    ours.planting,
  ]);
  const { position } = (await ours.tree(0)).life!;
  const point = { latitude: position!.latitude, longitude: position!.longitude, treeId: null };
  expect((await planted())!.map).toMatchObject({ points: [{ ...point, trees: 8 }], unplaced: [] });

  await ours.count('2021-01-01', 4, 3);
  expect((await planted())!.survival, 'a few stand for a few').toMatchObject({ covered: 4, surviving: 3 });
  await ours.count('2021-07-01', 20, 15);
  await sql(`update planting_counts set photo_paths = array[counted_on || '.jpg'] where planting_id = $1`, [
    ours.planting,
  ]);
  await sql('update planting_counts set withdrawn_at = now() where planting_id = $1 and looked_at = 4', [
    ours.planting,
  ]);
  const counted = await planted();
  expect(counted).toMatchObject({
    survival: { on: '2021-07-01', lookedAt: 20, alive: 15, covered: 8, surviving: 6 },
    photoPaths: ['2021-07-01.jpg', 'dies.jpg'],
  });

  await ours.visit([ours.ids[0]!], '2022-01-01', 'dead');
  expect(await planted(), 'a death that has not been told').toEqual(counted);
  await ours.requeue();
  expect(await planted()).toMatchObject({
    trees: 8,
    map: { points: [{ trees: 7 }], waiting: 3 },
    photoPaths: ['2021-07-01.jpg'],
  });
  await ours.replant([ours.ids[0]!], '2022-07-01');
  expect(await planted()).toMatchObject({ trees: 8, map: { waiting: 2 }, survival: { covered: 8 } });

  await sql('update private.settings set public_position_metres = 5000');
  const coarse = (await planted())!;
  await sql('update private.settings set public_position_metres = 100');
  expect(coarse.roundedToMetres).toBe(5000);
  expect(coarse.map.points[0]!.latitude).not.toBe(point.latitude);

  await grove.take(theirs.gift);
  expect(await planted()).toMatchObject({ trees: 38, survival: { lookedAt: 20, covered: 38 } });
  await ours.keep(0);
  expect(await planted()).toMatchObject({ trees: 30, map: { waiting: 0 } });
  await sql('update donations set forest_id = null where id = $1', [theirs.gift]);
  expect(await grove.page()).toMatchObject({ trees: 0, gifts: 0, planted: null });
});

test('the public gets no forest that is hidden or unconfirmed, and no list has an unlisted one', async ({
  backend,
}) => {
  const { slug, id } = await new Grove(backend).open();
  const ask = async (name: string, given = {}) =>
    (await backend.visitor.rpc(name, given).throwOnError()).data;
  const whereShown = async (state: string) => {
    await backend.sql(`update forests set ${state} where id = $1`, [id]);
    const answers = {
      page: await ask('forest_page', { slug }),
      summary: await ask('forest_summary', { slug }),
      list: await ask('public_forests', { size: 500 }),
      featured: await ask('featured_forest'),
    };
    return Object.entries(answers).flatMap(([name, got]) => (JSON.stringify(got).includes(slug) ? name : []));
  };
  expect(await whereShown('is_listed = false')).toEqual(['page', 'summary']);
  expect(await whereShown('is_listed = true, is_featured = true')).toHaveLength(4);
  expect(await whereShown(`ends_on = '2020-01-01'`)).toEqual(['page', 'summary', 'list']);
  expect(await whereShown('ends_on = null, is_hidden = true')).toEqual([]);
  expect(await whereShown('is_hidden = false, opened_at = null')).toEqual([]);
});

test('the doctor names a forest whose figures are wrong, and the recount mends them', async ({ backend }) => {
  const { sql } = backend;
  const [grove, plot] = await Promise.all([new Grove(backend).open(), new Plot(backend).reserve(3)]);
  await sql(`update donations set public_name = 'Ana', donor_type = 'person', email = $2 where id = $1`, [
    plot.gift,
    uniqueEmail(),
  ]);
  await grove.take(plot.gift);
  await plot.plant();
  const before = await grove.page();
  const wrong = async () =>
    (await sql<{ subject: string }>('select * from private.broken_invariants() order by subject'))
      .filter(({ subject }) => subject?.includes(grove.slug))
      .map(({ subject }) => subject.split(' ').at(-1));
  expect(await wrong()).toEqual([]);

  await sql('update private.figure_totals set amount = 9 where key = $1', [grove.id]);
  await sql('update private.forest_givers set trees = 9 where forest_id = $1', [grove.id]);
  await sql('update private.planted_forests set standing = 9 where forest_id = $1', [grove.id]);
  expect(await wrong()).toEqual(['gifts', 'givers', 'planted', 'trees']);
  await sql('select private.recount_trees()');
  expect(await wrong()).toEqual([]);
  expect(await grove.page()).toEqual(before);
});
