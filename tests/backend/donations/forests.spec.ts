import { randomUUID } from 'node:crypto';
import { expect, test, type Gift, type World } from './support.ts';

async function openForest({ backend }: World, changes = ''): Promise<string> {
  const slug = `bosque-${randomUUID()}`;
  await backend.sql(
    `insert into forests (slug, kind, title, goal) values ($1, 'campaign', 'La escuela', 20)`,
    [slug],
  );
  if (changes) await backend.sql(`update forests set ${changes} where slug = $1`, [slug]);
  return slug;
}

async function treesOf({ backend }: World, slug: string): Promise<number> {
  return (await backend.visitor.rpc('forest_summary', { slug }).throwOnError()).data.trees;
}

async function sourceOf({ backend }: World, { receiptToken }: Gift): Promise<unknown[]> {
  const [row] = await backend.sql<object>(
    'select utm_source, utm_medium, utm_campaign, referring_site from donations where receipt_token = $1',
    [receiptToken],
  );
  return Object.values(row!);
}

const TODAY = `(now() at time zone 'America/Mexico_City')::date`;

test('a gift counts for its forest once paid, goes to its project, and its receipt and e-mail say so', async ({
  world,
}) => {
  const forest = await openForest(world, `project_slug = 'patamban', ends_on = ${TODAY}`);
  const gift = await world.start({ forest, projectSlug: 'salento' });
  expect(await treesOf(world, forest)).toBe(0);

  await world.pay(gift);
  expect(await treesOf(world, forest)).toBe(3);
  const named = { slug: forest, title: 'La escuela' };
  expect(await world.receipt(gift)).toMatchObject({ forest: named, projectSlug: 'patamban' });
  const mail = await world.backend.sql('select payload from outbox where recipient = $1', [
    gift.form.donor.email,
  ]);
  expect(mail).toMatchObject([{ payload: { forest: named } }]);
});

for (const [state, changes] of Object.entries({
  ended: `ends_on = ${TODAY} - 1`,
  closed: 'closed_at = now()',
  hidden: 'is_hidden = true',
  unconfirmed: 'opened_at = null',
  unknown: `slug = slug || '-2'`,
})) {
  test(`a gift to a forest that is ${state} plants its trees without it`, async ({ world }) => {
    const forest = await openForest(world, `project_slug = 'patamban', ${changes}`);
    const gift = await world.donate({ forest });
    expect(await world.receipt(gift)).toMatchObject({ treeCount: 3, forest: null, projectSlug: null });
  });
}

test('a gift begun before the end counts after it, and so do its renewals', async ({ world }) => {
  const forest = await openForest(world);
  const gift = await world.start({ forest, pledge: { kind: 'monthly', amount: 7000 } });
  await world.backend.sql('update forests set closed_at = now() where slug = $1', [forest]);
  await world.pay(gift);
  await world.stripe.renew(gift.checkoutId);
  expect(await treesOf(world, forest)).toBe(4);
});

test('a key cannot be used again for another forest, but can with another source', async ({ world }) => {
  const gift = await world.start({ forest: await openForest(world), source: { source: 'poster' } });
  const again = await world.ask('start', { ...gift.form, source: { source: 'mail' } });
  expect(again.receiptToken).toBe(gift.receiptToken);
  expect(await world.refusalOf('start', { ...gift.form, forest: await openForest(world) })).toMatchObject({
    error: 'key_spent',
  });
});

test('a source is tidied, and no strange one costs the gift', async ({ world }) => {
  const source = { source: ' WhatsApp ', medium: '\u0000', campaign: '🌳'.repeat(300), site: 'Example.com' };
  expect(await sourceOf(world, await world.start({ source }))).toEqual([
    'whatsapp',
    null,
    '🌳'.repeat(100),
    'example.com',
  ]);
  const strange = await world.start({ source: { source: 7 } as never });
  expect(await sourceOf(world, strange)).toEqual([null, null, null, null]);
});

test('a second attempt keeps the source of the first', async ({ world }) => {
  const first = await world.start({ source: { source: 'poster' } });
  const { donor } = first.form;
  const second = await world.start({
    donor,
    replaces: first.receiptToken,
    source: { site: 'mail.example.com' },
  });
  expect(await sourceOf(world, second)).toEqual(['poster', null, null, null]);
});
