import { readWhole } from '@arbolitos/desk/port/list.ts';
import { randomUUID } from 'node:crypto';
import { fixAt, give, newsFor, STORED, storedPhotos, test } from './fieldWork.ts';
import { DETAILS, expect, picture, refusal, type WholeDesk } from './support.ts';

const heldAbout = async (desk: WholeDesk, treeId: string, isDecided = false) =>
  (await desk.care.held({ search: treeId, filter: { isDecided } })).items;
const isServed = async (url: string | null | undefined) => (await fetch(url!)).ok;

test('a field member plants three trees, finds one dead and replaces it, all in one day', async ({
  desk,
  luz,
  batch,
  backend,
  world,
}) => {
  const [first, , last] = batch.treeIds;
  const [jpeg, before] = [await picture(), await storedPhotos(backend)];
  const plantings = batch.treeIds.map((id, index) =>
    batch.plant(id, { position: fixAt(19 + index), heightCm: 30 }),
  );
  const replacement = batch.plant(last, { life: 2, species: 'Pino' });
  const day = [...plantings, batch.visit(last, 'dead'), replacement];
  // The second time, the phone has not heard the answers.
  for (const entry of [...day, ...day]) expect(await luz.field.send(entry, [jpeg])).toEqual(STORED);
  expect(await refusal(luz.field.send({ ...replacement, heightCm: 12 }, [jpeg]))).toBe('saved_before_edit');

  expect(await storedPhotos(backend)).toBe(before + 5);
  expect((await desk.care.visits({ filter: { treeId: last } })).items).toMatchObject([
    { condition: 'dead', life: 1, recordedBy: luz.email },
  ]);
  const tree = await desk.trees.find(last);
  expect(tree).toMatchObject({
    ...{ state: 'planted', life: 2, species: 'Pino', condition: null, position: null },
    pastLives: [{ plantingId: batch.id, species: 'Encino', position: fixAt(21), heightCm: 30, toldAt: null }],
  });
  expect(await (await fetch(tree.photoUrl!)).text()).not.toContain('Ana Ruiz');
  expect(await desk.plantings.get(batch.id)).toMatchObject({
    ...{ treeCount: 3, plantedCount: 3, deadCount: 1, replacements: 0, photosOwed: 0 },
    centre: { latitude: 20, longitude: -102.28 },
  });
  expect((await luz.field.batches({ size: 2 })).items).toMatchObject([
    { id: tree.plantingId, treeCount: 1, species: 'Pino' },
    { id: batch.id },
  ]);
  const page = await luz.field.trees({ filter: { batchId: batch.id }, size: 2 });
  expect(page.items[0]).toMatchObject({ id: first, name: 'Uno', state: 'planted', needsPhoto: false });
  expect((await luz.field.trees({ filter: { batchId: batch.id }, after: page.next! })).items).toMatchObject([
    { id: last, state: 'replaced', life: 1, condition: 'dead' },
  ]);
  expect(await luz.field.send(batch.visit(last, 'alive', { life: 2, on: '2025-09-30' }), [])).toEqual(STORED);

  expect(await newsFor(backend, batch.donor.email)).toEqual([]);
  expect(await desk.plantings.notify(tree.plantingId!)).toMatchObject({ replacements: 1, donorCount: 1 });
  expect(await newsFor(backend, batch.donor.email)).toEqual(['trees-planted']);
  const { life } = (await world.findTree(last))!;
  expect(life?.events.map(({ kind }) => kind)).toEqual(['planted', 'dead', 'replanted', 'alive']);
});

test('a field member reaches only their batches, and a refusal stores nothing', async ({
  desk,
  luz,
  noe,
  batch,
  backend,
}) => {
  const [tree] = batch.treeIds;
  const [jpeg, before] = [await picture(), await storedPhotos(backend)];
  const entry = batch.plant(tree);
  expect(await readWhole(noe.field.batches)).not.toContainEqual(expect.objectContaining({ id: batch.id }));
  for (const [code, call] of [
    ['forbidden', () => noe.field.batches({ filter: { id: batch.id } })],
    ['forbidden', () => noe.field.trees({ filter: { batchId: batch.id } })],
    ['forbidden', () => noe.field.send(entry, [jpeg])],
    ['forbidden', () => luz.trees.setPhoto(tree, jpeg)],
    ['future_date', () => luz.field.send({ ...entry, on: '2999-01-01' }, [jpeg])],
    ['invalid', () => luz.field.send({ ...entry, species: ' ' }, [])],
    ['invalid', () => luz.field.send({ ...entry, position: fixAt(91) }, [jpeg])],
    ['invalid', () => luz.field.send(entry, [jpeg, jpeg])],
    ['wrong_file_kind', () => luz.field.send(entry, [new Blob(['<svg/>'])])],
    ['not_found', () => luz.field.send({ ...entry, treeId: 'ARB-0000-0000' }, [])],
    ['not_found', () => desk.field.send({ ...entry, batchId: randomUUID() }, [])],
  ] as const) {
    expect(await refusal(call()), String(call)).toBe(code);
  }
  const { error } = await backend.staff.rpc('desk_field_send', { entry, photos: [`${randomUUID()}.jpg`] });
  expect(error?.message, 'a file of another record').toBe('invalid');
  expect(await storedPhotos(backend)).toBe(before);

  expect(await luz.field.send(entry, [])).toEqual(STORED);
  expect(await refusal(luz.field.send(batch.visit(tree, 'alive', { on: '2025-08-29' }), []))).toBe(
    'before_planting',
  );
  expect(await refusal(luz.field.send(batch.count(1, 2), []))).toBe('more_than_planted');

  // As the database answers, before the desk drops what it does not know.
  const answers = await Promise.all([
    backend.staff.rpc('desk_field_batches', { query: { filter: { id: batch.id } } }).throwOnError(),
    backend.staff.rpc('desk_field_trees', { query: { filter: { batchId: batch.id } } }).throwOnError(),
  ]);
  expect(JSON.stringify(answers)).toContain('Tres');
  expect(JSON.stringify(answers)).not.toMatch(
    new RegExp(`Ruiz|@|PAY-|donorCount|2025-01-10|${batch.donor.id}`),
  );
});

test('a phone may retake its own planting, and another phone’s waits for a decision that can be reversed', async ({
  desk,
  luz,
  noe,
  batch,
  backend,
}) => {
  const [tree, other] = batch.treeIds;
  const [jpeg, before] = [await picture(), await storedPhotos(backend)];
  await give(desk, batch.id, noe);
  await luz.field.send(batch.plant(tree, { species: 'Ensino', position: fixAt(19) }), [jpeg]);
  expect(await luz.field.send(batch.plant(tree), [jpeg])).toEqual(STORED);
  const retaken = await desk.trees.find(tree);
  expect(retaken).toMatchObject({ species: 'Encino', position: fixAt(19) });
  expect(await storedPhotos(backend)).toBe(before + 1);

  const rival = batch.plant(tree, { species: 'Pino', on: '2025-08-20', position: fixAt(20) });
  for (const entry of [rival, rival])
    expect(await noe.field.send(entry, [jpeg])).toEqual({ heldBecause: 'already_planted' });
  // It may be of the seedling whose record is held.
  expect(await noe.field.send(batch.visit(tree, 'alive'), [])).toEqual({ heldBecause: 'tree_changed' });
  const [held] = await heldAbout(desk, tree);
  expect(held).toMatchObject({
    sent: { species: 'Pino', recordedBy: noe.email },
    standing: { species: 'Encino', recordedBy: luz.email, photoUrl: retaken.photoUrl },
    choices: ['use', 'without_donor', 'set_aside'],
  });
  expect(await refusal(desk.care.decide(rival.key, 'as_visit'))).toBe('changed_meanwhile');
  await Promise.all([desk.care.decide(rival.key, 'use'), desk.care.decide(rival.key, 'use')]);
  expect(await refusal(desk.care.decide(rival.key, 'set_aside'))).toBe('already_decided');
  expect(await heldAbout(desk, tree), 'the visit has followed').toEqual([]);
  expect(await desk.trees.find(tree)).toMatchObject({
    species: 'Pino',
    photoUrl: held!.sent.photoUrl,
    condition: 'alive',
  });

  const [displaced] = await heldAbout(desk, tree, true);
  await desk.care.decide(displaced!.id, 'use');
  expect(await desk.trees.find(tree)).toEqual({ ...retaken, condition: 'alive', seenOn: '2025-08-30' });
  expect([await isServed(retaken.photoUrl), await isServed(held!.sent.photoUrl)]).toEqual([true, true]);

  await luz.field.send(batch.plant(other), []);
  const twin = batch.plant(other, { heightCm: 40 });
  expect(await (await luz.twin()).field.send(twin, []), 'one account, two phones').toEqual({
    heldBecause: 'already_planted',
  });
  await desk.care.decide(twin.key, 'as_visit');
  const death = batch.visit(other, 'dead');
  expect(await noe.field.send(death, [])).toEqual({ heldBecause: 'visits_disagree' });
  expect(await heldAbout(desk, other)).toMatchObject([{ standing: { condition: 'alive', heightCm: 40 } }]);
  await desk.care.decide(death.key, 'use');
  await noe.field.send(batch.visit(other, 'alive'), []);
  expect((await desk.care.visits({ filter: { treeId: other } })).items).toMatchObject([
    { condition: 'alive', isWithdrawn: false },
    { condition: 'dead', isWithdrawn: true },
    { condition: 'alive', isWithdrawn: true },
  ]);
});

test('records that come after the batch was taken back, released or refunded are held with their photos', async ({
  desk,
  luz,
  batch,
}) => {
  const [first, second, third] = batch.treeIds;
  const jpeg = await picture();
  const [one, two, three] = [batch.plant(first), batch.plant(second), batch.plant(third)];
  await give(desk, batch.id, luz, false);
  expect(await refusal(luz.field.trees({ filter: { batchId: batch.id } }))).toBe('forbidden');
  expect(await luz.field.send(one, [jpeg])).toEqual({ heldBecause: 'batch_changed' });
  await give(desk, batch.id, luz);
  const { number } = await desk.plantings.get(batch.id);
  await desk.plantings.release(batch.id);
  expect(await luz.field.send(two, [])).toEqual({ heldBecause: 'batch_changed' });
  expect(await luz.field.send(batch.count(2, 2), [jpeg])).toEqual({ heldBecause: 'batch_changed' });

  await desk.care.decide(one.key, 'set_aside');
  expect(await heldAbout(desk, first, true)).toMatchObject([
    { plantingNumber: number, decision: 'set_aside' },
  ]);
  for (const { key } of [one, two]) await desk.care.decide(key, 'use');
  const { plantingId, photoUrl } = await desk.trees.find(first);
  expect(await isServed(photoUrl)).toBe(true);
  expect(await desk.plantings.get(plantingId!)).toMatchObject({
    ...DETAILS,
    projectSlug: 'patamban',
    plantedCount: 2,
  });

  await desk.donations.cancel(batch.donor.id);
  expect(await luz.field.send(three, [])).toEqual({ heldBecause: 'tree_voided' });
  expect(await heldAbout(desk, third)).toMatchObject([{ choices: ['without_donor', 'set_aside'] }]);
  await desk.care.decide(three.key, 'without_donor');
  expect(await desk.plantings.get(plantingId!)).toMatchObject({
    treeCount: 0,
    extraCount: 1,
    withoutDonor: 3,
  });
});

test('after donors were told, the rest of a batch is still planted and an owed photo is mailed', async ({
  desk,
  luz,
  batch,
  backend,
}) => {
  const [first, second, third] = batch.treeIds;
  const jpeg = await picture();
  await luz.field.send(batch.plant(first), []);
  await desk.trees.plant(second, { ...DETAILS, projectSlug: 'patamban' });
  await desk.plantings.notify(batch.id);

  expect(await luz.field.send(batch.plant(third), [])).toEqual(STORED);
  const rest = await desk.trees.find(third);
  expect(rest).toMatchObject({ state: 'planted', isFinal: false });
  expect((await luz.field.trees({ filter: { batchId: rest.plantingId! } })).items).toMatchObject([
    { id: third },
  ]);

  expect(await luz.field.send(batch.plant(second), [jpeg]), 'only adds to the desk’s record').toEqual(STORED);
  const visit = batch.visit(first, 'alive', { position: fixAt(19) });
  await luz.field.send(visit, [jpeg]);
  expect(await desk.plantings.get(batch.id)).toMatchObject({ photosOwed: 0, centre: { latitude: 19 } });
  expect(await newsFor(backend, batch.donor.email)).toEqual(['trees-planted', 'photos-ready']);
  expect(await luz.field.send(batch.plant(first, { species: 'Pino' }), [])).toEqual({
    heldBecause: 'already_planted',
  });

  const { photoUrl } = await desk.trees.find(first);
  await desk.trees.removePhoto(first);
  expect(await isServed(photoUrl), 'the visit keeps its photo').toBe(true);
  for (const withdrawn of [true, false]) await desk.care.setVisitWithdrawn(visit.key, withdrawn);
  expect(await desk.trees.find(first)).toMatchObject({ photoUrl });
  await desk.care.setVisitWithdrawn(visit.key, true);
  expect(await desk.trees.find(first), 'owed again').toMatchObject({ photoUrl: null });
});
