import { readWhole } from '@arbolitos/desk/port/list.ts';
import { randomUUID } from 'node:crypto';
import { daysAgo, fixAt, newsFor, STORED, test } from './fieldWork.ts';
import { DETAILS, expect, giftOf, picture, refusal, treesOf, wanted } from './support.ts';

const LATER = { on: '2025-12-01' };
const anyway = (count: number) => ({ ...wanted(count), allowExtra: true });

test('a dead tree is told of once, is first in the queue, and stands again if the visit was a mistake', async ({
  desk,
  batch,
  backend,
}) => {
  const { care, field, plantings, trees } = desk;
  const [living, tree] = batch.treeIds;
  const toReplace = (isQueued?: boolean) =>
    readWhole(care.toReplace, { filter: { plantingId: batch.id, isQueued } });
  await plantings.plantReserved(batch.id, DETAILS);
  const standing = await trees.setPhoto(tree, await picture());
  const death = batch.visit(tree, 'dead', LATER);
  await field.send(death, []);
  expect(await refusal(plantings.undo(batch.id))).toBe('has_visits');
  expect(await readWhole(trees.list, { filter: { plantingId: batch.id, condition: 'dead' } })).toMatchObject([
    { id: tree },
  ]);
  expect(await toReplace(false)).toMatchObject([
    { id: tree, name: 'Dos', foundDeadOn: LATER.on, canBeTold: true },
  ]);

  expect(await refusal(care.replace([tree, living]))).toBe('not_dead');
  expect((await Promise.all([care.replace([tree]), care.replace([tree])])).sort()).toEqual([0, 1]);
  expect(await newsFor(backend, batch.donor.email)).toEqual(['trees-died']);
  expect([await toReplace(false), await toReplace(true)]).toMatchObject([
    [],
    [{ id: tree, foundDeadOn: LATER.on }],
  ]);
  expect(await trees.find(tree)).toMatchObject({
    state: 'waiting',
    life: 2,
    projectSlug: null,
    photoUrl: null,
  });
  expect((await field.trees({ filter: { batchId: batch.id } })).items[1]).toMatchObject({
    state: 'to_replace',
    life: 1,
  });
  expect(await field.send(batch.visit(tree, 'alive', { on: '2025-10-01' }), []), 'late news').toEqual(STORED);

  // Older than the dead tree's gift.
  await desk.donations.record(giftOf({ receivedOn: '2024-02-01' }));
  const earlier = await plantings.record(wanted(1), DETAILS);
  expect(earlier, 'it was planted before the death').toMatchObject({ replacements: 0 });
  const two = await plantings.reserve(wanted(2, 'salento'));
  expect(two).toMatchObject({ treeCount: 2, replacements: 1 });
  expect(await toReplace()).toMatchObject([{ id: tree, isReserved: true }]);
  await plantings.release(two.id);
  expect(await toReplace()).toMatchObject([{ id: tree, isReserved: false }]);
  const next = await plantings.reserve(wanted(1, 'salento'));
  expect(next).toMatchObject({ replacements: 1 });
  expect(await refusal(plantings.plantReserved(next.id, DETAILS))).toBe('before_death');
  await plantings.plantReserved(next.id, { ...DETAILS, plantedOn: '2025-12-02' });
  expect(await toReplace()).toEqual([]);
  expect(await refusal(care.setVisitWithdrawn(death.key, true))).toBe('already_replaced');

  await plantings.undo(next.id);
  await backend.mailTo(batch.donor.email);
  await care.setVisitWithdrawn(death.key, true);
  expect(await trees.find(tree)).toEqual({ ...standing, condition: 'alive', seenOn: '2025-10-01' });
  expect((await fetch(standing.photoUrl!)).ok).toBe(true);
  expect(await newsFor(backend, batch.donor.email)).toEqual(['trees-died', 'death-withdrawn']);
  await care.setVisitWithdrawn(death.key, false);
  expect(await toReplace()).toMatchObject([{ id: tree, isQueued: false }]);
});

test('a planting can be undone once its replacements, visits and counts are', async ({ desk, batch }) => {
  const { care, field, plantings, trees } = desk;
  const [tree] = batch.treeIds;
  const [death, count] = [batch.visit(tree, 'dead', LATER), batch.count(2, 3, LATER)];
  await field.send(batch.plant(tree, { position: fixAt(19) }), []);
  await plantings.plantReserved(batch.id, { ...DETAILS, extraCount: 2 });
  await field.send(count, [await picture(), await picture()]);
  for (const entry of [death, batch.plant(tree, { ...LATER, life: 2 })]) await field.send(entry, []);
  const [counted] = (await care.counts({ filter: { plantingId: batch.id } })).items;
  expect(counted).toMatchObject({ ...LATER, lookedAt: 3, alive: 2, photoUrls: { length: 2 } });

  expect(await plantings.undo((await trees.find(tree)).plantingId!)).toBeNull();
  expect(await trees.find(tree), 'its donor had not been told').toMatchObject({
    life: 1,
    condition: 'dead',
    plantingId: batch.id,
  });
  await care.setVisitWithdrawn(death.key, true);
  expect(await refusal(plantings.undo(batch.id))).toBe('has_visits');
  await care.setCountWithdrawn(count.key, true);
  expect(await plantings.undo(batch.id)).toMatchObject({
    status: 'reserved',
    withoutDonor: 0,
    centre: null,
    survival: null,
  });
  expect(await refusal(care.setVisitWithdrawn(death.key, false))).toBe('not_planted');
  expect(await refusal(care.setCountWithdrawn(count.key, false))).toBe('not_planted');
  expect(await refusal(care.setCountWithdrawn(randomUUID(), true))).toBe('not_found');
  await plantings.release(batch.id);
  expect(await trees.find(tree)).toMatchObject({ state: 'waiting', position: null });
  expect((await fetch(counted!.photoUrls[0]!)).ok).toBe(false);
});

test('one tree that was planted by mistake goes back to where it was', async ({ desk, batch }) => {
  const { care, field, plantings, trees } = desk;
  const [spare, dead] = batch.treeIds;
  const undo = (id: string) => care.undoTree!(id);
  await field.send(batch.plant(dead), []);
  await field.send(batch.plant(spare, { position: fixAt(19) }), [await picture()]);
  await Promise.all([undo(spare), undo(spare)]);
  expect(await trees.find(spare)).toMatchObject({ state: 'reserved', position: null, photoUrl: null });
  expect(await plantings.get(batch.id)).toMatchObject({ plantedCount: 1, centre: null });
  expect((await desk.audit.list({ size: 2 })).items).toMatchObject([
    { action: 'tree_undone', subject: spare },
    { action: 'tree_planted' },
  ]);

  await field.send(batch.visit(dead, 'dead', LATER), []);
  expect(await refusal(undo(dead))).toBe('has_visits');
  await field.send(batch.plant(dead, { ...LATER, life: 2 }), []);
  const replacements = (await trees.find(dead)).plantingId!;
  await undo(dead);
  expect(await trees.find(dead)).toMatchObject({ life: 1, condition: 'dead', plantingId: batch.id });
  expect(await refusal(plantings.get(replacements))).toBe('not_found');

  await care.replace([dead]);
  await plantings.record(wanted(1), { ...DETAILS, plantedOn: LATER.on });
  await undo(dead);
  expect(await trees.find(dead)).toMatchObject({ state: 'waiting', life: 2, projectSlug: null });

  await field.send(batch.plant(spare), []);
  await plantings.notify(batch.id);
  expect(await refusal(undo(spare))).toBe('already_notified');
});

test('a withdrawn visit takes back the point that it gave, and the photo that was about to be mailed', async ({
  desk,
  batch,
  backend,
}) => {
  const { care, field, plantings, trees } = desk;
  const [tree, other, placed] = batch.treeIds;
  await plantings.plantReserved(batch.id, DETAILS);
  await plantings.notify(batch.id);
  const first = batch.visit(tree, 'alive', { on: '2025-10-01', position: fixAt(30) });
  const second = batch.visit(tree, 'alive', { ...LATER, position: fixAt(19) });
  const ofOther = batch.visit(other, 'alive', LATER);
  for (const visit of [first, ofOther]) await field.send(visit, [await picture()]);
  await field.send(second, []);
  const latitudes = async () => [
    (await trees.find(tree)).position?.latitude,
    (await plantings.get(batch.id)).centre?.latitude,
  ];
  const announced = () =>
    backend.sql(
      `select payload -> 'trees' as trees from outbox where recipient = $1 and kind = 'photos-ready'`,
      [batch.donor.email],
    );

  await care.setVisitWithdrawn(first.key, true);
  expect(await latitudes()).toEqual([19, 19]);
  expect(await announced()).toMatchObject([{ trees: [{ id: other }] }]);
  for (const { key } of [second, ofOther]) await care.setVisitWithdrawn(key, true);
  expect(await latitudes()).toEqual([undefined, undefined]);
  expect(await announced()).toEqual([]);
  for (const { key } of [second, first]) await care.setVisitWithdrawn(key, false);
  expect(await latitudes()).toEqual([30, 30]);
  expect(await announced()).toMatchObject([{ trees: [{ id: tree }] }]);

  await trees.plant(placed, { ...DETAILS, projectSlug: 'patamban', position: fixAt(20) });
  const echo = batch.visit(placed, 'alive', { ...LATER, position: fixAt(20) });
  await field.send(echo, []);
  await care.setVisitWithdrawn(echo.key, true);
  expect((await trees.find(placed)).position, 'the point was its own').toEqual(fixAt(20));
});

test('a planting stays due until a round has seen ten of its trees, or all that are left', async ({
  desk,
}) => {
  await desk.donations.record(giftOf({ receivedOn: daysAgo(200) }));
  const projectSlug = randomUUID();
  const { id: batchId } = await desk.plantings.record(wanted(3, projectSlug), {
    ...DETAILS,
    plantedOn: daysAgo(190),
  });
  const due = () => readWhole(desk.care.due, { search: projectSlug, filter: { months: [6] } });
  for (const { id: treeId } of await readWhole(desk.trees.list, { filter: { plantingId: batchId } })) {
    expect(await due()).toMatchObject([{ plantingId: batchId }]);
    const entry = { key: randomUUID(), batchId, treeId, life: 1, heightCm: null, position: null };
    await desk.field.send({ ...entry, kind: 'visit', on: daysAgo(1), condition: 'alive' }, []);
  }
  expect(await due()).toEqual([]);
});

test('a planting is no longer due once all its trees wait for a replacement', async ({ desk, batch }) => {
  await desk.plantings.plantReserved(batch.id, { ...DETAILS, plantedOn: daysAgo(400) });
  const due = async () =>
    (await readWhole(desk.care.due, { filter: { months: [6, 12] } })).filter(
      ({ plantingId }) => plantingId === batch.id,
    );
  for (const tree of batch.treeIds)
    await desk.field.send(batch.visit(tree, 'dead', { on: daysAgo(210) }), []);
  for (const tree of batch.treeIds) {
    expect(await due()).toMatchObject([{ months: 12 }]);
    await desk.care.replace([tree]);
  }
  expect(await due()).toEqual([]);
});

test('a refund takes a tree that was never planted before one that died, and that before a living one', async ({
  desk,
  world,
}) => {
  const gift = await world.donate();
  const { id: batchId } = await desk.plantings.record(wanted(2), DETAILS);
  const [dead] = await readWhole(desk.trees.list, { filter: { plantingId: batchId } });
  const entry = {
    ...LATER,
    key: randomUUID(),
    batchId,
    treeId: dead!.id,
    life: 1,
    heightCm: null,
    position: null,
  };
  await desk.field.send({ ...entry, kind: 'visit', condition: 'dead' }, []);
  await desk.care.replace([dead!.id]);
  const states = async () => (await treesOf(desk, { id: dead!.donationId })).map(({ state }) => state);

  await world.stripe.refund(gift.checkoutId, { centavos: 3_500 });
  expect(await states()).toEqual(['waiting', 'planted', 'voided']);
  await world.stripe.refund(gift.checkoutId, { centavos: 3_500 });
  expect(await states()).toEqual(['voided', 'planted', 'voided']);
  expect(await world.books(gift)).toMatchObject({ attention: ['planted_trees_voided'] });
  expect((await desk.care.toReplace({ filter: { plantingId: batchId } })).items).toEqual([]);
  expect(await desk.plantings.get(batchId)).toMatchObject({ treeCount: 1, withoutDonor: 1 });
});

test('a planting holds trees with no donor, which no later gift is given', async ({ desk }) => {
  const { plantings } = desk;
  const centre = { latitude: 19.8, longitude: -102.28 };
  await desk.donations.record(giftOf());
  const order = anyway(10);
  const mixed = await plantings.record(order, { ...DETAILS, centre });
  expect(mixed).toMatchObject({ treeCount: 3, extraCount: 7, withoutDonor: 7, centre });
  expect(await plantings.record(order, { ...DETAILS, centre })).toEqual(mixed);
  const bare = await plantings.record(anyway(5), DETAILS);
  expect(bare).toMatchObject({ ...DETAILS, status: 'planted', treeCount: 0, extraCount: 5, donorCount: 0 });
  expect(await plantings.correct(bare.id, { species: 'Pino', extraCount: 6 })).toMatchObject({
    species: 'Pino',
    extraCount: 6,
  });
  expect(await refusal(plantings.correct(bare.id, { extraCount: 9 }, { extraCount: 5 }))).toBe(
    'changed_meanwhile',
  );
  expect(await refusal(plantings.correct(bare.id, { extraCount: -1 }))).toBe('invalid');

  await desk.donations.record(giftOf());
  const { id, treeCount } = await plantings.reserve(wanted(9));
  expect(treeCount).toBe(3);
  expect(await plantings.correct(id, { centre }, { centre: null })).toMatchObject({
    status: 'reserved',
    centre,
  });
  expect(await refusal(plantings.correct(id, { extraCount: 2 }))).toBe('not_planted');
  expect(await plantings.correct(id, { ...DETAILS, extraCount: 2 })).toMatchObject({
    status: 'planted',
    plantedCount: 0,
  });
  expect(await plantings.undo(bare.id)).toBeNull();
});

test('what donors were told is corrected only by choice, audited, and told again only if it changed', async ({
  desk,
  batch,
  backend,
}) => {
  const { plantings, trees } = desk;
  const [tree] = batch.treeIds;
  const told = () => newsFor(backend, batch.donor.email);
  await plantings.plantReserved(batch.id, DETAILS);
  await plantings.notify(batch.id);
  await desk.field.send(batch.visit(tree, 'alive', LATER), []);
  const correct = (details: object, tellAgain: boolean) =>
    plantings.correct(batch.id, details, undefined, { tellAgain });

  expect(await refusal(correct({ plantedOn: '2025-12-02' }, true))).toBe('after_visit');
  expect(await correct({ place: 'El llano' }, false)).toMatchObject({ place: 'El llano', mailed: 0 });
  expect(await plantings.correct(batch.id, { extraCount: 1 }), 'donors were not told of it').toMatchObject({
    extraCount: 1,
  });
  expect(await told()).toEqual(['trees-planted']);
  expect(await correct({ species: 'Pino' }, true)).toMatchObject({ species: 'Pino', mailed: 1 });
  expect(await correct({ species: 'Pino' }, true)).toMatchObject({ mailed: 0 });
  expect((await desk.audit.list({ size: 1 })).items).toMatchObject([
    { action: 'planting_corrected', details: { species: { from: 'Encino', to: 'Pino' }, mailed: 1 } },
  ]);

  const seen = { ...DETAILS, species: 'Pino', place: 'El llano', projectSlug: 'patamban', position: null };
  await trees.plant(tree, { ...seen, position: fixAt(19.5) }, seen);
  expect(await refusal(trees.plant(tree, { ...seen, position: fixAt(20) }, seen))).toBe('changed_meanwhile');
  expect(
    await refusal(trees.plant(tree, { ...seen, plantedOn: '2025-12-02' }, seen, { tellAgain: true })),
  ).toBe('after_visit');
  expect(await trees.plant(tree, { ...seen, species: 'Oyamel' }, seen, { tellAgain: true })).toMatchObject({
    species: 'Oyamel',
    position: fixAt(19.5),
    mailed: 1,
  });
  expect(await told()).toEqual(['trees-planted', 'planting-corrected', 'planting-corrected']);
  expect((await desk.audit.list({ size: 2 })).items).toMatchObject([
    { action: 'tree_corrected', subject: tree, details: { species: { to: 'Oyamel' } } },
    { action: 'tree_corrected', details: { position: { from: null, to: '19.50000, -102.28000' } } },
  ]);
});

test('a planting is due once, at the last age that it has reached, until it is surveyed near that day', async ({
  desk,
}) => {
  const projectSlug = randomUUID();
  const plantedAgo = async (days: number) =>
    (await desk.plantings.record({ ...anyway(4), projectSlug }, { ...DETAILS, plantedOn: daysAgo(days) })).id;
  const [, half, year] = [
    await plantedAgo(170),
    await plantedAgo(190),
    await plantedAgo(400),
    await plantedAgo(1500),
  ];
  const query = { search: projectSlug, filter: { months: [36, 6, 12, 24] } };
  const count = async (batchId: string, days: number) => {
    const key = randomUUID();
    await desk.field.send({ kind: 'count', key, batchId, on: daysAgo(days), lookedAt: 4, alive: 3 }, []);
    return key;
  };

  const page = await desk.care.due({ ...query, size: 1 });
  expect(page.items).toMatchObject([{ plantingId: year, months: 12, treeCount: 4 }]);
  expect(await desk.care.due({ ...query, after: page.next! })).toMatchObject({
    items: [{ plantingId: half, months: 6 }],
    next: null,
  });
  await count(year, 100);
  const shortlyBefore = await count(half, 25);
  expect(await readWhole(desk.care.due, query)).toMatchObject([{ plantingId: year }]);
  await desk.care.setCountWithdrawn(shortlyBefore, true);
  expect(await readWhole(desk.care.due, query)).toHaveLength(2);
});
