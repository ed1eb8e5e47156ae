import { readWhole } from '@arbolitos/desk/port/list.ts';
import { treePath } from '@arbolitos/domain/donations/links.ts';
import sharp from 'sharp';
import { uniqueEmail } from '../../support/backend.ts';
import { DETAILS, expect, giftOf, picture, refusal, test, treesOf, wanted } from './support.ts';

const states = (trees: { state: string }[]) => trees.map(({ state }) => state);
const named = (...treeNames: string[]) => ({ kind: 'photo' as const, treeNames });

test('the oldest trees that may stand in the project are planted, once', async ({ desk, world }) => {
  const newest = await desk.donations.record(giftOf({ receivedOn: '2025-03-01' }));
  const elsewhere = await desk.donations.record(giftOf({ receivedOn: '2025-01-01', projectSlug: 'salento' }));
  const chosen = await desk.donations.record(giftOf({ receivedOn: '2025-02-01', projectSlug: 'patamban' }));
  expect(await desk.plantings.waiting()).toEqual(
    [null, 'patamban', 'salento'].map((projectSlug) => ({ projectSlug, count: 3 })),
  );

  const order = wanted(4);
  const [planting, repeat] = await Promise.all([1, 2].map(() => desk.plantings.record(order, DETAILS)));
  expect(planting).toMatchObject({ ...DETAILS, status: 'planted', plantedCount: 4, donorCount: 2 });
  expect(repeat).toEqual(planting);
  expect(states(await treesOf(desk, chosen))).toEqual(['planted', 'planted', 'planted']);
  expect(states(await treesOf(desk, elsewhere))).toEqual(['waiting', 'waiting', 'waiting']);
  const trees = await treesOf(desk, newest);
  expect(states(trees)).toEqual(['planted', 'waiting', 'waiting']);
  expect(await world.findTree(trees[0]!.id)).toMatchObject({
    ...DETAILS,
    state: 'planted',
    projectSlug: 'patamban',
  });

  expect(await refusal(desk.plantings.record(wanted(9), { ...DETAILS, plantedOn: '2999-01-01' }))).toBe(
    'future_date',
  );
  expect(await refusal(desk.plantings.record(wanted(9), { ...DETAILS, species: ' ' }))).toBe('invalid');
  expect(await refusal(desk.plantings.reserve(wanted(50_001)))).toBe('too_large');
  expect((await desk.plantings.record(wanted(9), DETAILS)).treeCount).toBe(2);
  expect(await refusal(desk.plantings.reserve(wanted(1)))).toBe('no_trees_waiting');
});

test('reservations made at once share no tree, and leave out refunded ones', async ({ desk, world }) => {
  await world.stripe.refund((await world.donate()).checkoutId);
  await desk.donations.record(giftOf({ pledge: { kind: 'tree', treeCount: 10 } }));
  const made = await Promise.all([1, 2, 3].map(() => desk.plantings.reserve(wanted(4))));
  const sizes = await Promise.all(made.map(async ({ id }) => (await desk.plantings.get(id)).treeCount));
  expect(sizes.sort()).toEqual([2, 4, 4]);
});

test('undoing gives the trees back as their donors left them', async ({ desk }) => {
  const gift = await desk.donations.record(giftOf());
  const untouched = await treesOf(desk, gift);
  const { id } = await desk.plantings.record(wanted(3), DETAILS);
  expect(await desk.plantings.correct(id, { species: 'Pino' })).toMatchObject({
    ...DETAILS,
    species: 'Pino',
  });
  expect(await desk.plantings.undo(id)).toBeNull();
  expect(await treesOf(desk, gift)).toEqual(untouched);
  expect(await refusal(desk.plantings.get(id))).toBe('not_found');

  const reserved = await desk.plantings.reserve(wanted(3));
  expect(await refusal(desk.plantings.notify(reserved.id))).toBe('not_planted');
  await desk.plantings.plantReserved(reserved.id, DETAILS);
  expect(await refusal(desk.plantings.release(reserved.id))).toBe('already_planted');
  expect(await desk.plantings.undo(reserved.id)).toEqual(reserved);
  await desk.plantings.release(reserved.id);
  expect(await treesOf(desk, gift)).toEqual(untouched);
  expect((await desk.audit.list({ size: 4 })).items).toMatchObject(
    ['released', 'undone', 'recorded', 'reserved'].map((what) => ({
      action: `planting_${what}`,
      subject: String(reserved.number),
      actor: expect.stringMatching(/^staff-/),
    })),
  );
});

test('notifying mails each donor once, in their language, and ends all changes but a deliberate correction', async ({
  desk,
  backend,
}) => {
  const [ana, john] = [uniqueEmail(), uniqueEmail()];
  await desk.donations.record(giftOf({ email: ana, pledge: { kind: 'tree', treeCount: 11 } }));
  await desk.donations.record(
    giftOf({ email: ana, pledge: named('<b>Pinito</b>'), receivedOn: '2025-01-01' }),
  );
  await desk.donations.record(
    giftOf({ email: john, language: 'en', pledge: { kind: 'tree', treeCount: 1 } }),
  );
  await desk.donations.record(giftOf({ email: null }));
  const { id } = await desk.plantings.record(wanted(99), DETAILS);
  expect(await backend.mailTo(ana), 'only receipts so far').toHaveLength(2);

  await Promise.all([desk.plantings.notify(id), desk.plantings.notify(id)]);
  const [toAna, ...more] = (await backend.mailTo(ana)).slice(2);
  expect(more).toEqual([]);
  expect(toAna?.subject).toBe('Plantamos 12 arbolitos tuyos en Patamban');
  expect(toAna?.text).toMatch(
    /<b>Pinito<\/b> · ARB-.* · Encino · 30 de agosto de 2025[^]*Y 2 arbolitos más[^]*subir 1 foto/,
  );
  expect(toAna?.html).not.toContain('<b>Pinito');
  expect((await backend.mailTo(john)).at(-1)?.subject).toBe('We planted your tree in Patamban');
  expect(await refusal(desk.plantings.undo(id))).toBe('already_notified');
  expect(await refusal(desk.plantings.correct(id, DETAILS))).toBe('already_notified');
});

test('one tree is planted by itself, and the rest of its reservation stays reserved', async ({ desk }) => {
  const gift = await desk.donations.record(giftOf({ projectSlug: 'salento' }));
  const [first, , last] = await treesOf(desk, gift);
  const { id } = await desk.plantings.reserve(wanted(2, 'salento'));
  const inSalento = { ...DETAILS, projectSlug: 'salento' };
  expect(await refusal(desk.trees.plant(last!.id, { ...DETAILS, projectSlug: 'patamban' }))).toBe(
    'wrong_project',
  );
  expect((await desk.trees.plant(last!.id, inSalento)).plantingId).not.toBe(id);
  expect((await desk.trees.plant(first!.id, inSalento)).plantingId).toBe(id);

  expect(await desk.plantings.notify(id)).toMatchObject({ status: 'notified', treeCount: 1 });
  expect(states(await treesOf(desk, gift))).toEqual(['planted', 'reserved', 'planted']);
  expect((await desk.plantings.list({ filter: { status: 'reserved' } })).items[0]).toMatchObject({
    treeCount: 1,
    projectSlug: 'salento',
  });
  expect(await refusal(desk.trees.plant(first!.id, { ...inSalento, species: 'Palma' }))).toBe(
    'already_notified',
  );
});

test('a photo is checked by content, loses its metadata, and takes the place of the last', async ({
  desk,
  backend,
  world,
}) => {
  const [tree] = await treesOf(desk, await desk.donations.record(giftOf({ pledge: named('Pinito') })));
  const { id } = tree!;
  const jpeg = await picture();
  const stored = () => backend.sql(`select name from storage.objects where bucket_id = 'tree-photos'`);
  const before = await stored();
  expect(await refusal(desk.trees.setPhoto(id, jpeg))).toBe('not_planted');
  const reserved = await desk.plantings.reserve(wanted(1));
  for (const file of [
    await picture('png'),
    jpeg.slice(0, -9),
    new Blob(['<svg/>'], { type: 'image/jpeg' }),
  ]) {
    expect(await refusal(desk.trees.setPhoto(id, file))).toBe('wrong_file_kind');
  }
  const body = new FormData();
  body.set('treeId', id);
  body.set('jpeg', new Blob([jpeg, new Uint8Array(5 * 1024 * 1024)]));
  expect((await backend.staff.functions.invoke('desk-files/photo', { body })).response?.status).toBe(413);
  expect(await stored()).toEqual(before);

  const first = await desk.trees.setPhoto(id, jpeg);
  const { photoUrl } = await desk.trees.setPhoto(id, new Blob([jpeg, 'appended by Ana Ruiz']));
  const served = Buffer.from(await (await fetch(photoUrl!)).arrayBuffer());
  expect(await jpeg.text()).toContain('Ana Ruiz');
  expect(served.includes('Ana Ruiz')).toBe(false);
  expect((await sharp(served).raw().toBuffer()).length).toBe(40 * 30 * 3);
  expect((await world.findTree(id))?.photoPath, 'not public before the tree is planted').toBeNull();
  await desk.plantings.plantReserved(reserved.id, DETAILS);
  expect(photoUrl).toContain((await world.findTree(id))?.photoPath);
  expect((await fetch(first.photoUrl!)).ok).toBe(false);

  await desk.trees.removePhoto(id);
  expect(await stored()).toEqual(before);
});

test('photos that come after the notice share one later e-mail', async ({ desk, backend }) => {
  const gift = await desk.donations.record(giftOf({ pledge: named('Uno', 'Dos', 'Tres') }));
  const [early, ...late] = await treesOf(desk, gift);
  const { id } = await desk.plantings.record(wanted(3), DETAILS);
  await desk.trees.setPhoto(early!.id, await picture());
  await desk.plantings.notify(id);
  expect((await desk.trees.list({ filter: { photoOwed: true, plantingId: id } })).items).toHaveLength(2);
  for (const tree of [...late, ...late]) await desk.trees.setPhoto(tree.id, await picture());
  expect((await backend.mailTo(gift.email!))[1]?.text).toMatch(/Uno · .* · con foto/);

  await backend.sql('update outbox set next_attempt_at = now() where recipient = $1', [gift.email]);
  expect((await backend.mailTo(gift.email!)).slice(2)).toMatchObject([
    { subject: 'Ya están las fotos de 2 arbolitos tuyos' },
  ]);
});

test('a tree is found as staff type it, and its name can be hidden', async ({ desk, world }) => {
  const gift = await desk.donations.record(giftOf({ pledge: named('Ñandú Feliz') }));
  const [tree] = await treesOf(desk, gift);
  const { id } = tree!;
  const asIds = [id.toLowerCase().replaceAll('-', ' '), `https://example.org${treePath('es', id)}`];
  for (const typed of asIds) expect(await desk.trees.find(typed)).toEqual(tree);
  for (const search of [...asIds, 'fel NANDU', gift.email!.toUpperCase(), gift.confirmationId]) {
    expect(await readWhole(desk.trees.list, { search }), search).toEqual([tree]);
  }
  for (const typed of ['', 'Ñandú', "'); --"])
    expect(await refusal(desk.trees.find(typed))).toBe('not_found');

  await desk.trees.setNameHidden(id, true);
  expect(await desk.trees.setNameHidden(id, true)).toMatchObject({ name: 'Ñandú Feliz', isNameHidden: true });
  expect((await world.findTree(id))?.name).toBeNull();
  await desk.trees.setNameHidden(id, false);
  expect((await world.findTree(id))?.name).toBe('Ñandú Feliz');
});
