import { MAP_POINTS_MAX } from '@arbolitos/domain/life/limits.ts';
import type { Position, TreesOnMap } from '@arbolitos/domain/life/shapes.ts';
import { expect, test } from '../donations/support.ts';
import { impactOf, Plot } from './plot.ts';

const treesOn = ({ points, unplaced }: TreesOnMap): number =>
  [...points, ...unplaced].reduce((sum, { trees }) => sum + trees, 0);

const metresBetween = (a: Position, b: Position): number =>
  111_320 *
  Math.hypot(a.latitude - b.latitude, (a.longitude - b.longitude) * Math.cos((a.latitude * Math.PI) / 180));

test('survival follows the latest survey, and neither a stray visit nor a replacement moves it', async ({
  backend,
}) => {
  const plot = await new Plot(backend).reserve(20);
  const { ids } = plot;
  await plot.plant();
  expect(await plot.survival()).toBeNull();

  // One round over several days, in which each seedling's last visit counts.
  await plot.visit(ids, '2021-01-01', 'alive');
  await plot.visit(ids.slice(0, 4), '2021-01-20', 'dead');
  await plot.visit([ids[4]!], '2021-01-20', 'not_found');
  const round = { on: '2021-01-20', source: 'visits', lookedAt: 20, alive: 15, diedBefore: 0, rate: 0.75 };
  expect(await plot.survival()).toEqual(round);

  await plot.visit(ids.slice(18), '2021-04-01', 'alive');
  await plot.requeue();
  await plot.replant(ids.slice(0, 3), '2021-06-01');
  await plot.visit(ids.slice(0, 3), '2021-06-20', 'alive');
  expect(await plot.survival()).toEqual(round);
  expect((await plot.figures()).figures).toEqual({
    given: 20,
    waiting: 0,
    planted: 20,
    withoutDonor: 0,
    replacements: 3,
    awaitingReplacement: 1,
    survival: { on: '2021-01-20', lookedAt: 20, alive: 15, covered: 20, surviving: 15 },
  });

  await plot.visit(ids.slice(10), '2021-07-01', 'alive');
  const later = { on: '2021-07-01', source: 'visits', lookedAt: 10, alive: 10, diedBefore: 4, rate: 0.8 };
  expect(await plot.survival()).toEqual(later);
  await plot.count('2022-07-01', 8, 4);
  // The fourth was still in the ground on the day of the count.
  expect(await plot.survival()).toMatchObject({ source: 'count', lookedAt: 8, diedBefore: 3, rate: 0.425 });

  await backend.sql('update planting_counts set withdrawn_at = now() where planting_id = $1', [
    plot.planting,
  ]);
  expect(await plot.survival()).toEqual(later);
  await backend.sql('update visits set withdrawn_at = now() where planting_id = $1', [plot.planting]);
  expect((await plot.figures()).figures.survival).toBeNull();
});

test('scanning the dead is no sample, and only caps the rate', async ({ backend }) => {
  const plot = await new Plot(backend).reserve(500);
  const { ids } = plot;
  await plot.plant();
  await plot.visit(ids.slice(0, 10), '2020-10-01', 'dead');
  expect(await plot.survival()).toBeNull();

  await plot.count('2021-01-01', 500, 490);
  await plot.visit(ids.slice(0, 10), '2021-01-02', 'dead');
  const count = { on: '2021-01-01', source: 'count', lookedAt: 500, alive: 490, diedBefore: 0, rate: 0.98 };
  expect(await plot.survival()).toEqual(count);
  await plot.visit(ids.slice(498), '2021-01-03', 'alive');
  expect(await plot.survival(), 'the count is recent, and far larger').toEqual(count);
  await plot.visit(ids.slice(10, 50), '2021-06-01', 'dead');
  expect(await plot.survival()).toEqual({ ...count, diedBefore: 50, rate: 0.9 });
  await plot.visit(ids.slice(50), '2022-01-01', 'dead');
  expect(await plot.survival(), 'it saw all that was left').toMatchObject({ lookedAt: 450, rate: 0 });
});

test('a count neither hides the dead that were replaced, nor loses them twice by coming late', async ({
  backend,
}) => {
  const plot = await new Plot(backend).reserve(4);
  await plot.plant();
  await plot.visit(plot.ids.slice(0, 2), '2021-01-01', 'dead');
  await plot.requeue();
  await plot.replant(plot.ids.slice(0, 2), '2021-01-05');
  await plot.count('2021-01-02', 2, 1);
  expect(await plot.survival()).toMatchObject({ diedBefore: 0, rate: 0.5 });
  await plot.count('2021-02-01', 4, 4);
  expect(await plot.survival()).toMatchObject({ lookedAt: 4, alive: 4, diedBefore: 2, rate: 0.5 });
});

test('a species is one however it is spelt, and takes no share of a mixed planting’s count', async ({
  backend,
}) => {
  const plot = await new Plot(backend).reserve(900);
  await plot.plant(plot.ids.slice(0, 400), 'Ahuehuete común');
  await plot.plant(plot.ids.slice(400, 600), 'AHUEHUETE  comun');
  await plot.visit([plot.ids[0]!], '2020-12-01', 'alive');
  expect((await plot.figures()).figures.survival).toMatchObject({ lookedAt: 1, covered: 1, surviving: 1 });
  await plot.count('2021-01-01', 100, 50);
  const species = async () =>
    (await impactOf(backend)).bySpecies.filter(({ species }) => /^(ahuehuete|guaje)/i.test(species ?? ''));
  expect(await species()).toMatchObject([
    { species: 'Ahuehuete común', planted: 600, survival: { lookedAt: 100, covered: 600, surviving: 300 } },
  ]);

  await plot.plant(plot.ids.slice(600), 'Guaje');
  expect(await species()).toMatchObject([
    { survival: null },
    { species: 'Guaje', planted: 300, survival: null },
  ]);
  await plot.visit(plot.ids.slice(395, 405), '2022-01-01', 'alive');
  await plot.visit(plot.ids.slice(600, 610), '2022-01-01', 'dead');
  expect(await species()).toMatchObject([
    { survival: { lookedAt: 10, surviving: 600 } },
    { survival: { lookedAt: 10, surviving: 0 } },
  ]);
});

test('a tree shows no photo before its planting, and no death before it is in the queue again', async ({
  backend,
}) => {
  const plot = await new Plot(backend).reserve(3);
  const story = async (index = 0) => {
    const { state, status, life } = await plot.tree(index);
    return [state, status, life!.seenOn, life!.events.map(({ kind }) => kind).join(' ')];
  };
  await backend.sql(`update trees set photo_path = 'early.jpg' where id = $1`, [plot.ids[0]]);
  expect(JSON.stringify([await plot.tree(0), await plot.figures()])).not.toContain('early.jpg');
  await plot.plant();
  expect((await plot.tree(0)).photoPath).toBe('early.jpg');

  await plot.count('2020-12-01', 3, 3);
  expect(await story()).toEqual(['planted', 'planted', null, 'planted']);
  await plot.visit(plot.ids, '2021-01-01', 'alive');
  expect(await story()).toEqual(['planted', 'alive', '2021-01-01', 'planted alive']);
  await backend.sql(`update visits set photo_path = 'early.jpg' where tree_id = $1`, [plot.ids[0]]);
  expect((await plot.tree(0)).life!.events.map(({ photoPath }) => photoPath)).toEqual([null, 'early.jpg']);
  await plot.visit(plot.ids, '2021-05-01', 'dead');
  expect(await story()).toEqual(['planted', 'in_review', null, 'planted alive']);

  await plot.keep(2);
  expect(await story(2)).toEqual(['planted', 'dead', '2021-05-01', 'planted alive dead']);
  await plot.requeue();
  expect(await story()).toEqual(['donated', 'awaiting_replacement', '2021-05-01', 'planted alive dead']);
  await plot.replant([plot.ids[0]!], '2021-07-01');
  expect(await story()).toEqual(['planted', 'planted', null, 'planted alive dead replanted']);

  await plot.keep(1);
  expect(await story(1)).toEqual(['donated', 'dead', '2021-05-01', 'planted alive dead']);
  expect((await plot.figures()).figures).toMatchObject({
    given: 1,
    planted: 3,
    withoutDonor: 2,
    awaitingReplacement: 0,
  });
});

test('every public position is rounded by the setting, and a map has all its trees in few points', async ({
  backend,
  world,
}) => {
  const plot = await new Plot(backend).reserve(800);
  const centre = { latitude: 19.123456, longitude: -99.654321 };
  await plot.plant(plot.ids.slice(0, 790));
  const [{ giftToken }] = (await backend.sql<{ giftToken: string }>(
    'select gift_token as "giftToken" from donations where id = $1',
    [plot.gift],
  )) as [{ giftToken: string }];
  const ownMap = async () => (await world.ask('gift', { giftToken })).map!;
  expect(await ownMap()).toEqual({
    points: [],
    unplaced: [{ projectSlug: plot.project, trees: 790 }],
    waiting: 10,
  });

  await backend.sql('update plantings set latitude = $2, longitude = $3 where id = $1', [
    plot.planting,
    centre.latitude,
    centre.longitude,
  ]);
  const shown = async () => {
    const { of, ...ofTree } = (await plot.tree(0)).life!.position!;
    const ofPlanting = (await plot.figures()).plantings[0]!.position;
    const onWholeMap = (await impactOf(backend)).map.points.find(
      ({ projectSlug }) => projectSlug === plot.project,
    );
    expect([of, ofPlanting, onWholeMap, ...(await ownMap()).points]).toMatchObject([
      'planting',
      ofTree,
      ofTree,
      ofTree,
    ]);
    return metresBetween(centre, ofTree);
  };
  const near = await shown();
  expect(near).toBeGreaterThan(5);
  expect(near).toBeLessThan(71);
  try {
    await backend.sql('update private.settings set public_position_metres = 5000');
    expect(await shown()).toBeGreaterThan(500);
  } finally {
    await backend.sql('update private.settings set public_position_metres = 100');
  }

  await backend.sql(
    `update trees set latitude = 18 + position / 28 * 0.002, longitude = -97 + position % 28 * 0.002
     where id = any ($1)`,
    [plot.ids.slice(0, 780)],
  );
  await backend.sql('update trees set latitude = 4.5, longitude = -75.5 where id = $1', [plot.ids[0]]);
  expect((await plot.tree(0)).life!.position).toMatchObject({ of: 'tree', latitude: expect.closeTo(4.5, 2) });
  const [own, { map, total }] = [await ownMap(), await impactOf(backend)];
  for (const { points } of [own, map]) {
    expect(points.length).toBeGreaterThan(100);
    expect(points.length).toBeLessThanOrEqual(MAP_POINTS_MAX);
  }
  expect(treesOn(own)).toBe(790);
  expect(own.points[0]).toMatchObject({ trees: 1, treeId: plot.ids[0] });
  expect(map.points.filter(({ treeId }) => treeId)).toEqual([]);
  const [{ ended }] = (await backend.sql(
    'select count(*)::integer as ended from private.seedlings where ended_at is not null',
  )) as [{ ended: number }];
  expect(treesOn(map)).toBe(total.planted + total.replacements - ended);
});
