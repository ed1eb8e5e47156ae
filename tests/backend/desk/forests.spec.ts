import type { DeskForest, ForestDetails, ForestDraft } from '@arbolitos/desk/port/forests.ts';
import { LOGO_LONGEST_SIDE } from '@arbolitos/domain/desk/limits.ts';
import { FOREST_GOAL, FOREST_STORY_MAX_LENGTH, FOREST_TITLE } from '@arbolitos/domain/forests/limits.ts';
import { randomUUID } from 'node:crypto';
import sharp from 'sharp';
import { uniqueEmail, type TestBackend } from '../../support/backend.ts';
import {
  DETAILS,
  expect,
  giftOf,
  picture,
  refusal,
  test,
  treesOf,
  wanted,
  type WholeDesk,
} from './support.ts';
import { expectFilters } from './watch.ts';

// Rows outlive a test, and featuring a campaign takes the sample's place.
test.afterEach(async ({ backend }) => {
  await backend.sql('update forests set is_featured = false where is_featured');
  await backend.sql(`update forests set is_featured = true where slug = 'dia-de-las-madres'`);
});

function draftOf(changes: Partial<ForestDraft> = {}): ForestDraft {
  return {
    ...{
      key: randomUUID(),
      kind: 'company',
      slug: `bosque-${randomUUID()}`,
      title: 'Cerería Álamo',
      story: '',
    },
    ...{ titleEn: null, storyEn: null, picture: 'grove', picturePath: null, logoPath: null, goal: 100 },
    ...{ endsOn: null, projectSlug: null, treePrice: null, isListed: true, isFeatured: false },
    ...changes,
  };
}

function detailsOf(forest: DeskForest): ForestDetails {
  const { title, story, titleEn, storyEn, picture, picturePath, logoPath, goal, endsOn, projectSlug } =
    forest;
  const { treePrice, isListed, isFeatured } = forest;
  const texts = { title, story, titleEn, storyEn, picture, picturePath, logoPath };
  return { ...texts, goal, endsOn, projectSlug, treePrice, isListed, isFeatured };
}

/** As a form that opened on `forest` would send it. */
const edit = (
  { forests }: Pick<WholeDesk, 'forests'>,
  forest: DeskForest,
  changes: Partial<ForestDraft>,
): Promise<DeskForest> =>
  forests.save(
    draftOf({ ...detailsOf(forest), id: forest.id, slug: forest.slug, ...changes }),
    detailsOf(forest),
  );

async function openPersonal({ sql }: TestBackend, title: string, isConfirmed = true) {
  const [id, email] = [randomUUID(), uniqueEmail()];
  await sql(
    `insert into forests (id, slug, kind, title, story, goal, owner_email, opened_at)
     values ($1, $2, 'personal', $3, 'Con cariño', 30, $4, case when $5 then now() end)`,
    [id, `${title.toLowerCase()}-${id}`, title, email, isConfirmed],
  );
  return { id, email };
}

async function actionsOn({ sql }: TestBackend, id: string): Promise<string[]> {
  const query = 'select action from audit_log where strpos(details::text, $1) > 0 order by created_at';
  return (await sql<{ action: string }>(query, [id])).map(({ action }) => action);
}

async function storedFiles({ service }: TestBackend): Promise<number> {
  return (await service.storage.from('forest-pictures').list('', { limit: 1000 })).data!.length;
}

const download = async (url: string | null): Promise<Buffer> =>
  Buffer.from(await (await fetch(url!)).arrayBuffer());

test('a forest is stored once, whole, and is found by every filter', async ({
  desk: { forests },
  backend,
}) => {
  const texts = { story: 'Uno\n\n<b>Dos</b>', titleEn: 'Poplar', storyEn: 'One' };
  const terms = { endsOn: '2999-05-10', projectSlug: 'patamban', treePrice: 3000 };
  const draft = draftOf({ ...texts, ...terms, newLogo: await picture('png') });
  const files = await storedFiles(backend);
  const forest = await forests.save(draft);
  expect(forest).toMatchObject({ ...texts, ...terms, id: draft.key, slug: draft.slug, trees: 0, income: 0 });
  expect(await forests.save(draft)).toEqual(forest);
  expect(await refusal(forests.save({ ...draft, goal: 5 }))).toBe('saved_before_edit');
  expect(await refusal(forests.save({ ...draft, key: randomUUID() }))).toBe('slug_taken');
  expect(await storedFiles(backend)).toBe(files + 1);
  expect(await actionsOn(backend, forest.id)).toEqual(['forest_added']);

  await expectFilters(forests.list, forest, {
    kind: { keeps: 'company', drops: 'campaign' },
    state: { keeps: 'open', drops: 'ended' },
  });
  expect((await forests.list({ search: 'cereria ALAM' })).items).toContainEqual(forest);
  expect((await edit({ forests }, forest, { slug: 'otra', kind: 'campaign' })).slug).toBe(draft.slug);
});

test('the limits of the form are those of the database', async ({ desk: { forests } }) => {
  const most = {
    title: 'ñ'.repeat(FOREST_TITLE.max),
    story: 'ñ'.repeat(FOREST_STORY_MAX_LENGTH),
    goal: FOREST_GOAL.max,
  };
  expect(await forests.save(draftOf(most))).toMatchObject(most);
  const refused: Partial<ForestDraft>[] = [
    { title: `${most.title}a` },
    { title: 'a'.repeat(FOREST_TITLE.min - 1) },
    { story: `${most.story}a` },
    { goal: most.goal + 1 },
    { slug: 'Con Espacios' },
    { isFeatured: true },
    { kind: 'campaign', treePrice: 3000 },
    { kind: 'personal' as 'company' },
    { logoPath: 'of-another-forest.png' },
  ];
  for (const changes of refused)
    expect(await refusal(forests.save(draftOf(changes))), Object.keys(changes).join()).toBe('invalid');
});

test('two members edit one forest', async ({ desk, backend }) => {
  const opened = await desk.forests.save(draftOf());
  await edit(desk, opened, { goal: 200 });
  expect(await edit(desk, opened, { title: 'Álamos' })).toMatchObject({ goal: 200, title: 'Álamos' });
  expect(await refusal(edit(desk, opened, { goal: 300 }))).toBe('changed_meanwhile');

  const withLogo = { key: randomUUID(), newLogo: await picture('png') };
  const saved = await edit(desk, opened, withLogo);
  expect(await edit(desk, opened, withLogo), 'its answer was lost').toEqual(saved);
  expect(await refusal(edit(desk, opened, { newLogo: withLogo.newLogo }))).toBe('changed_meanwhile');
  expect(await edit(desk, opened, { story: 'Hola' })).toMatchObject({ logoPath: saved.logoPath });
  expect(await actionsOn(backend, opened.id)).toEqual(['forest_added', ...Array(4).fill('forest_corrected')]);
});

test('uploads lose their metadata, and a replaced one is deleted', async ({ desk, backend }) => {
  const files = await storedFiles(backend);
  const uploads = { newPicture: await picture(), newLogo: await picture('png') };
  expect(await uploads.newLogo.text()).toContain('Ana Ruiz');
  const first = await desk.forests.save(draftOf(uploads));
  for (const url of [first.pictureUrl, first.logoUrl]) {
    const stored = await download(url);
    expect(stored.includes('Ana Ruiz')).toBe(false);
    expect((await sharp(stored).raw().toBuffer({ resolveWithObject: true })).info.width).toBe(40);
  }

  const second = await edit(desk, first, { newLogo: uploads.newLogo });
  expect(second.pictureUrl).toBe(first.pictureUrl);
  expect((await fetch(first.logoUrl!)).ok).toBe(false);
  await edit(desk, second, { logoPath: null, picturePath: null, picture: 'wedding' });

  const wide = sharp({ create: { width: LOGO_LONGEST_SIDE + 1, height: 1, channels: 3, background: 'red' } });
  const wrong = [
    uploads.newPicture,
    uploads.newLogo.slice(0, -8),
    new Blob([new Uint8Array(await wide.png().toBuffer())]),
  ];
  for (const newLogo of wrong)
    expect(await refusal(desk.forests.save(draftOf({ ...uploads, newLogo })))).toBe('wrong_file_kind');
  expect(await storedFiles(backend)).toBe(files);
});

test('one campaign is featured at a time', async ({ desk, backend }) => {
  const featured = { kind: 'campaign', isFeatured: true } as const;
  const first = await desk.forests.save(draftOf(featured));
  const second = await desk.forests.save(draftOf(featured));
  expect(await edit(desk, first, { goal: 7 }), 'from a form that was open').toMatchObject({
    isFeatured: false,
  });
  expect((await backend.visitor.rpc('featured_forest')).data).toMatchObject({ slug: second.slug });
  await edit(desk, second, { isFeatured: false });
});

test('closing and hiding reach the public, once each, and are undone', async ({
  desk: { forests },
  backend,
}) => {
  const { id, slug } = await forests.save(draftOf());
  const page = async (): Promise<unknown> => (await backend.visitor.rpc('forest_summary', { slug })).data;
  const closed = await forests.setClosed(id, true);
  expect(await forests.setClosed(id, true)).toEqual(closed);
  expect(await page()).toMatchObject({ isOpen: false });
  expect((await forests.list({ filter: { state: 'ended' } })).items).toContainEqual(closed);
  await forests.setClosed(id, false);
  const hidden = await forests.setHidden(id, true);
  expect(await page()).toBeNull();
  await expectFilters(forests.list, hidden, {
    kind: { drops: 'personal' },
    state: { keeps: 'hidden', drops: 'open' },
  });
  await forests.setHidden(id, false);
  expect(await page()).toMatchObject({ isOpen: true });
  expect(await actionsOn(backend, id)).toEqual(
    ['added', 'closed', 'reopened', 'hidden', 'shown'].map((done) => `forest_${done}`),
  );
});

test('staff approve only the text that they read', async ({ desk, backend }) => {
  const { forests } = desk;
  const waiting = async (): Promise<number> => (await forests.toReview()).count;
  const before = await waiting();
  const unconfirmed = await openPersonal(backend, 'Tardanza', false);
  const { id } = await openPersonal(backend, 'Boda');
  const rewrite = (story: string) => backend.sql('update forests set story = $2 where id = $1', [id, story]);
  expect(await waiting()).toBe(before + 1);
  expect(await refusal(forests.get(unconfirmed.id))).toBe('not_found');
  expect(
    await refusal(forests.review(unconfirmed.id, true, { title: 'Tardanza', story: 'Con cariño' })),
  ).toBe('not_found');

  const read = await forests.get(id);
  expect((await forests.list({ filter: { state: 'waiting' } })).items).toContainEqual(read);
  expect(await refusal(edit(desk, read, { goal: 1 }))).toBe('invalid');
  await rewrite('Otra cosa');
  expect(await refusal(forests.review(id, true, read))).toBe('changed_meanwhile');
  const reread = await forests.get(id);
  expect(reread.isListed).toBe(false);

  await forests.review(id, false, reread);
  expect(await waiting(), 'left unlisted').toBe(before);
  await rewrite('Una tercera');
  expect(await waiting(), 'rewritten').toBe(before + 1);
  const last = await forests.get(id);
  expect(await forests.review(id, true, last)).toMatchObject({ isListed: true, awaitsReview: false });
  await forests.review(id, true, last);
  expect(await forests.review(id, false, last)).toMatchObject({ isListed: false, awaitsReview: false });
  expect(await actionsOn(backend, id)).toEqual([
    'forest_left_unlisted',
    'forest_approved',
    'forest_approval_withdrawn',
  ]);
});

test('the audit log names a personal forest, and stores none of its words', async ({ desk, backend }) => {
  const { id, email } = await openPersonal(backend, 'Zenaida');
  await desk.forests.review(id, true, await desk.forests.get(id));
  const gift = await desk.donations.record(giftOf());
  await desk.forests.moveGift(gift.id, { from: null, to: id });
  const planting = await desk.plantings.record({ ...wanted(1), forestId: id }, DETAILS);
  await desk.forests.credit(planting.id, { from: null, to: id });
  await desk.plantings.undo(planting.id);
  await desk.plantings.reserve({ ...wanted(3), forestId: id });
  await desk.forests.setHidden(id, true);

  const { items } = await desk.audit.list();
  expect(items[0]).toMatchObject({ action: 'forest_hidden', details: { forest: 'Zenaida' } });
  expect(items.find(({ action }) => action === 'gift_moved')!.details.forest).toEqual({
    from: null,
    to: 'Zenaida',
  });
  const kept = JSON.stringify(await backend.sql('select * from audit_log'));
  expect(kept).not.toMatch(/zenaida/i);
  expect(kept).not.toContain(email);

  await desk.personalData.erase(email);
  expect(JSON.stringify([await desk.audit.list(), await desk.donations.get(gift.id)])).not.toMatch(
    /zenaida/i,
  );
  await desk.forests.moveGift(gift.id, { from: id, to: null });
});

test('a gift shows its source, and takes its trees and pesos to another forest', async ({
  desk,
  backend,
}) => {
  const { forests, donations } = desk;
  const [first, second] = [await forests.save(draftOf()), await forests.save(draftOf({ title: 'Otro' }))];
  const { id, received } = await donations.record(giftOf());
  await backend.sql(
    `update donations set utm_source = 'boletin', referring_site = 'example.org' where id = $1`,
    [id],
  );
  await forests.moveGift(id, { from: null, to: first.id });
  await forests.moveGift(id, { from: null, to: first.id });
  expect(await forests.get(first.id)).toMatchObject({ trees: 3, income: received });
  expect(await refusal(forests.moveGift(id, { from: null, to: second.id }))).toBe('changed_meanwhile');
  expect(await refusal(forests.moveGift(id, { from: first.id, to: randomUUID() }))).toBe('not_found');

  await forests.moveGift(id, { from: first.id, to: second.id });
  expect(await forests.get(first.id)).toMatchObject({ trees: 0, income: 0 });
  expect((await donations.list({ filter: { forestId: second.id } })).items).toMatchObject([
    { id, countsFor: { id: second.id, title: 'Otro' }, source: { source: 'boletin', site: 'example.org' } },
  ]);
  await donations.cancel(id);
  expect(await forests.get(second.id)).toMatchObject({ trees: 0, income: 0 });
  await forests.moveGift(id, { from: second.id, to: null });
  expect(await donations.get(id)).toMatchObject({ countsFor: null });
  expect(await actionsOn(backend, second.id)).toEqual(['forest_added', 'gift_moved', 'gift_moved']);
});

test('a planting takes a forest’s trees ahead of older ones', async ({ desk }) => {
  const { forests, donations, plantings } = desk;
  const { id: forestId } = await forests.save(draftOf());
  const older = await donations.record(giftOf({ receivedOn: '2024-01-10' }));
  const [ours, elsewhere] = [
    await donations.record(giftOf()),
    await donations.record(giftOf({ projectSlug: 'otro' })),
  ];
  for (const { id } of [ours, elsewhere]) await forests.moveGift(id, { from: null, to: forestId });
  expect(await forests.waitingTrees(forestId)).toEqual([
    { projectSlug: null, count: 3 },
    { projectSlug: 'otro', count: 3 },
  ]);

  const request = { ...wanted(1), forestId };
  const reserved = await plantings.reserve(request);
  expect(await plantings.reserve(request)).toEqual(reserved);
  expect(await refusal(plantings.reserve({ ...request, forestId: undefined }))).toBe('saved_before_edit');
  expect(await plantings.record({ ...wanted(5), forestId }, DETAILS)).toMatchObject({ treeCount: 2 });
  expect(await refusal(plantings.reserve({ ...wanted(1), forestId }))).toBe('no_trees_waiting');
  const statesOf = async (gift: typeof ours) => (await treesOf(desk, gift)).map(({ state }) => state);
  expect(await statesOf(ours)).toEqual(['reserved', 'planted', 'planted']);
  expect([...(await statesOf(older)), ...(await statesOf(elsewhere))]).toEqual(Array(6).fill('waiting'));
});

test('a credit outlasts an undoing, follows a split, and is taken back', async ({ desk }) => {
  const { forests, plantings } = desk;
  const forest = await forests.save(draftOf());
  const gift = await desk.donations.record(giftOf());
  const { id } = await plantings.reserve(wanted(3));
  await forests.credit(id, { from: null, to: forest.id });
  expect(await refusal(forests.credit(id, { from: null, to: null }))).toBe('changed_meanwhile');
  await plantings.plantReserved(id, DETAILS);
  await plantings.undo(id);
  expect(await forests.creditOf(id)).toEqual({ id: forest.id, title: forest.title });

  await desk.trees.plant((await treesOf(desk, gift))[0]!.id, { ...DETAILS, projectSlug: 'patamban' });
  await plantings.notify(id);
  const remainder = (await treesOf(desk, gift))[1]!.plantingId!;
  expect(await forests.creditedPlantings(forest.id)).toMatchObject([{ id: remainder }, { id }]);
  expect(await forests.get(forest.id), 'no progress').toMatchObject({ trees: 0 });

  await plantings.release(remainder);
  await forests.credit(id, { from: forest.id, to: null });
  expect(await forests.creditOf(id)).toBeNull();
  expect(await forests.creditedPlantings(forest.id)).toEqual([]);
});
