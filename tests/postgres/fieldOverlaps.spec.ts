import { give, newsFor, STORED, storedPhotos, test } from '../backend/desk/fieldWork.ts';
import { expect, picture } from '../backend/desk/support.ts';
import { during } from './behindLock.ts';

test('a record that is sent twice at once is stored once, and another phone’s is held', async ({
  desk,
  luz,
  noe,
  batch,
  backend,
}) => {
  const [first, second] = batch.treeIds;
  const [jpeg, before] = [await picture(), await storedPhotos(backend)];
  const entry = batch.plant(first);
  const send = () => luz.field.send(entry, [jpeg]);
  expect(await during(backend, send, send)).toEqual([STORED, STORED]);
  expect(await storedPhotos(backend)).toBe(before + 1);

  await give(desk, batch.id, noe);
  expect(
    await during(
      backend,
      () => luz.field.send(batch.plant(second), []),
      () => noe.field.send(batch.plant(second), []),
    ),
  ).toEqual([STORED, { heldBecause: 'already_planted' }]);
});

test('a record that arrives during a notice, a death’s news or a refund meets its outcome', async ({
  desk,
  luz,
  batch,
  backend,
}) => {
  const [first, second, third] = batch.treeIds;
  const sentDuring = async (change: () => Promise<unknown>, treeId: string, life = 1) =>
    (await during(backend, change, () => luz.field.send(batch.plant(treeId, { life }), [])))[1];
  for (const entry of [batch.plant(first), batch.visit(first, 'dead')]) await luz.field.send(entry, []);

  expect(await sentDuring(() => desk.plantings.notify(batch.id), second)).toEqual(STORED);
  expect(await desk.trees.find(second), 'its donor is still to be told').toMatchObject({
    state: 'planted',
    isFinal: false,
  });
  expect(await sentDuring(() => desk.care.replace([first]), first, 2)).toEqual(STORED);
  expect(await desk.trees.find(first)).toMatchObject({ state: 'planted', life: 2, pastLives: { length: 1 } });
  expect(await newsFor(backend, batch.donor.email)).toEqual(['trees-planted', 'trees-died']);
  expect(await sentDuring(() => desk.donations.cancel(batch.donor.id), third)).toEqual({
    heldBecause: 'tree_voided',
  });
});
