import { hasLink } from '@arbolitos/domain/fields/links.ts';
import { LINKS, NOT_LINKS, textNearALink } from '@arbolitos/domain/fields/links.fixtures.ts';
import {
  FOREST_LINK_DAYS,
  FOREST_REQUESTS_PER_HOUR,
  FOREST_REQUESTS_PER_MAILBOX_PER_HOUR,
} from '@arbolitos/domain/forests/personal.ts';
import fc from 'fast-check';
import { uniqueEmail, type TestBackend } from '../../support/backend.ts';
import { DETAILS, expect, test, wanted } from '../desk/support.ts';
import { times } from '../donations/support.ts';
import { askForests, forestForm, openForest } from './support.ts';

const tokensIn = ({ text }: { text: string }): string[] =>
  [...text.matchAll(/\/(?:mi-bosque|my-forest)#t=(\w{32})/g)].map(([, token]) => token!);

const publicPage = async ({ visitor }: TestBackend, slug: string) =>
  (await visitor.rpc('forest_summary', { slug }).throwOnError()).data;

const forestsOf = ({ sql }: TestBackend, email: string) =>
  sql<{ slug: string }>('select * from forests where owner_email = $1', [email]);

/** What an owner has been told, once two runs of the job have overlapped. */
async function newsTo({ sql, service }: TestBackend, email: string): Promise<string[]> {
  await times(2, async () => service.rpc('queue_forest_mail').throwOnError());
  const rows = await sql<{ kind: string }>(
    `select kind from outbox where recipient = $1 and kind <> 'forest-confirm' order by created_at, kind`,
    [email],
  );
  return rows.map(({ kind }) => kind);
}

test('a forest is made once, and opens only when its mailed link is used to confirm it', async ({
  world: { backend },
}) => {
  const form = forestForm({ title: ' ¡Los 30 de  Ana Muñoz! 🎂' });
  await times(2, () => askForests(backend, 'open', form));
  expect(await times(4, () => askForests(backend, 'open', form))).toEqual([{}, {}, {}, {}]);
  const made = await forestsOf(backend, form.email);
  expect(made).toMatchObject([{ notice_version: '2026-01', title: '¡Los 30 de Ana Muñoz! 🎂' }]);
  const { slug } = made[0]!;
  expect(slug).toMatch(/^los-30-de-ana-munoz-\w{6}$/);

  const mails = await backend.mailTo(form.email);
  expect(mails).toHaveLength(1);
  expect(JSON.stringify(mails)).not.toMatch(/Muñoz|munoz|Los quiero/);
  const [linkToken] = tokensIn(mails[0]!);
  expect(await backend.sql('select from outbox where strpos(payload::text, $1) > 0', [linkToken])).toEqual(
    [],
  );

  expect(await askForests(backend, 'read', { linkToken })).toMatchObject({ status: 'unconfirmed' });
  expect(await publicPage(backend, slug)).toBeNull();
  const confirmed = await askForests(backend, 'confirm', { linkToken });
  expect(confirmed).toEqual({ status: 'open', forest: await publicPage(backend, slug) });
  expect(confirmed.forest).toMatchObject({ kind: 'personal', isListed: false, goal: 5 });
  expect(await askForests(backend, 'confirm', { linkToken })).toEqual(confirmed);
  expect(await askForests(backend, 'read', { linkToken: '0'.repeat(32) })).toEqual({ error: 'link_expired' });
});

test('a mended address replaces an unconfirmed forest and its link, and never a confirmed one', async ({
  world: { backend },
}) => {
  const form = forestForm({ title: '🌳🌳🌳' });
  await askForests(backend, 'open', form);
  const [linkToken] = tokensIn((await backend.mailTo(form.email))[0]!);
  const mended = await openForest(backend, { ...form, email: uniqueEmail() });
  expect(await forestsOf(backend, form.email)).toEqual([]);
  expect(await askForests(backend, 'confirm', { linkToken })).toEqual({ error: 'link_expired' });

  await askForests(backend, 'open', { ...form, title: 'Otro bosque' });
  expect(await publicPage(backend, mended.slug)).toMatchObject({ title: '🌳🌳🌳' });
  expect(await forestsOf(backend, form.email)).toHaveLength(1);
});

test('the form, the function and the database refuse the same links', async ({ world: { backend } }) => {
  const texts = [...LINKS, ...NOT_LINKS, ...fc.sample(textNearALink, { seed: 14, numRuns: 1500 })];
  const judged = await backend.sql<{ text: string; found: boolean }>(
    'select text, private.has_link(text) as found from jsonb_array_elements_text($1::text::jsonb) text',
    [JSON.stringify(texts)],
  );
  expect(judged.filter(({ text, found }) => found !== hasLink(text))).toEqual([]);
  expect(judged.filter(({ found }) => found).length).toBeGreaterThan(LINKS.length + 50);

  const faulty = forestForm({ title: 'Ve a ejemplo.es', story: 'x'.repeat(501), goal: 0 });
  expect((await askForests(backend, 'open', faulty)).fields).toEqual({
    title: 'hasLink',
    story: 'tooLong',
    goal: 'invalid',
  });
  const { slug, ...form } = await openForest(backend, { story: 'x'.repeat(500) });
  expect((await askForests(backend, 'edit', { ...form, story: 'wa.me/52' })).fields).toEqual({
    story: 'hasLink',
  });
  await expect(backend.sql(`update forests set story = 'wa.me/52' where slug = $1`, [slug])).rejects.toThrow(
    'a_personal_forest_has_no_links',
  );
});

test('an owner edits, closes and reopens; new words leave the list, and hiding is for staff to undo', async ({
  world: { backend },
}) => {
  const { slug, ...form } = await openForest(backend);
  const ask = (action: 'edit' | 'close' | 'reopen' | 'confirm', changes = {}) =>
    askForests(backend, action, { ...form, ...changes });
  const set = (changes: string) => backend.sql(`update forests set ${changes} where slug = $1`, [slug]);

  await set('is_listed = true');
  expect((await ask('edit', { goal: 9, picture: 'grove' })).forest).toMatchObject({
    goal: 9,
    isListed: true,
  });
  expect((await ask('edit', { title: 'Otro nombre' })).forest).toMatchObject({ slug, isListed: false });
  await set('is_listed = true');
  expect((await ask('edit', { title: 'Otro nombre', story: '' })).forest.isListed).toBe(false);

  expect(await ask('close')).toMatchObject({ status: 'closed', forest: { isOpen: false } });
  expect(await ask('reopen')).toMatchObject({ status: 'open' });

  expect((await ask('edit', { endsOn: '2020-01-01' })).fields).toEqual({ endsOn: 'past' });
  await set(`ends_on = '2020-01-01'`);
  expect(await ask('edit', { endsOn: '2020-01-01' })).toMatchObject({ status: 'ended' });
  expect(await ask('edit', { endsOn: null })).toMatchObject({ status: 'open' });

  await set('is_hidden = true');
  const before = await forestsOf(backend, form.email);
  for (const action of ['edit', 'close', 'reopen', 'confirm'] as const)
    expect(await ask(action, { goal: 77 })).toEqual({ status: 'hidden' });
  expect(await forestsOf(backend, form.email)).toEqual(before);
});

test('one e-mail has the links to all of an address’s forests, and a stranger gets the same answer', async ({
  world: { backend },
}) => {
  const { email } = await openForest(backend);
  await askForests(backend, 'open', forestForm({ email, title: 'Texto de un extraño' }));
  await backend.sql('delete from outbox');
  const stranger = uniqueEmail();
  for (const address of [email.toUpperCase(), stranger])
    expect(await askForests(backend, 'link', { email: address, language: 'en' })).toEqual({});
  expect(await backend.mailTo(stranger)).toEqual([]);

  // As after a bounce, when staff send it again.
  await backend.sql(`update outbox set status = 'pending', id = gen_random_uuid(), next_attempt_at = now()`);
  const mails = await backend.mailTo(email);
  expect(mails).toHaveLength(2);
  for (const mail of mails) {
    expect(mail.text).toContain('Ana Muñoz');
    expect(mail.text).not.toContain('extraño');
    const opened = await Promise.all(
      tokensIn(mail).map((linkToken) => askForests(backend, 'read', { linkToken })),
    );
    expect(opened).toMatchObject([{ status: 'open' }, { status: 'unconfirmed' }]);
  }
});

test('opening and asking for a link are limited by mailbox and by IP address', async ({
  world: { backend },
}) => {
  for (const [action, bucket] of [
    ['open', 'forests'],
    ['link', 'forest-links'],
  ] as const) {
    const form = forestForm();
    // Two forms by turns, each replacing the other.
    for (let sent = 0; sent < FOREST_REQUESTS_PER_MAILBOX_PER_HOUR; sent++)
      expect(await askForests(backend, action, { ...form, goal: 1 + (sent % 2) })).toEqual({});
    expect(await askForests(backend, action, { ...form, goal: 2 })).toMatchObject({
      bucket: `${bucket}-to-mailbox`,
      scope: 'subject',
    });
    await backend.sql('update private.attempts set total = $1 where bucket = $2', [
      FOREST_REQUESTS_PER_HOUR,
      bucket,
    ]);
    expect(await askForests(backend, action, forestForm())).toMatchObject({ bucket, scope: 'address' });
  }
});

test('the hourly job deletes a forest that was not confirmed in a week, and links expire', async ({
  world: { backend },
}) => {
  const [old, recent, confirmed] = [forestForm(), forestForm(), await openForest(backend)];
  for (const form of [old, recent]) await askForests(backend, 'open', form);
  for (const [{ email }, days] of [
    [old, 7.1],
    [recent, 6.9],
    [confirmed, 30],
  ] as const)
    await backend.sql(
      `update forests set created_at = now() - $2 * interval '1 day' where owner_email = $1`,
      [email, days],
    );
  await backend.sql('select private.forget_attempts()');
  const left = await Promise.all([old, recent, confirmed].map(({ email }) => forestsOf(backend, email)));
  expect(left.map(({ length }) => length)).toEqual([0, 1, 1]);
  expect(await backend.sql('select from outbox where recipient = $1', [old.email])).toEqual([]);

  const age = (days: number) =>
    backend.sql(`update private.forest_links set expires_at = expires_at - $1 * interval '1 day'`, [days]);
  await age(FOREST_LINK_DAYS - 1);
  expect(await askForests(backend, 'read', confirmed)).toMatchObject({ status: 'open' });
  await age(1);
  expect(await askForests(backend, 'read', confirmed)).toEqual({ error: 'link_expired' });
});

test('the first gift and the goal are told once each, through overlap, refund and regift', async ({
  world,
  backend,
}) => {
  const { slug: forest, email } = await openForest(backend, { goal: 9, language: 'en' });
  const first = await world.start({ forest });
  expect(await newsTo(backend, email)).toEqual([]);
  await world.pay(first);
  await world.reconcile(first);
  expect(await newsTo(backend, email)).toEqual(['forest-first-gift']);

  await world.stripe.refund(first.checkoutId);
  const again = await times(3, () => world.donate({ forest }));
  expect(await newsTo(backend, email)).toEqual(['forest-first-gift', 'forest-goal']);
  await world.stripe.refund(again[0]!.checkoutId);
  await newsTo(backend, email);
  await world.donate({ forest });

  const [, ...news] = await backend.mailTo(email);
  expect(news.map(({ subject }) => subject)).toEqual([
    '“Los 30 de Ana Muñoz” has received its first gift',
    '“Los 30 de Ana Muñoz” has reached its goal',
  ]);
  for (const mail of news) {
    expect(mail.text).not.toContain('Ruiz');
    expect(await askForests(backend, 'read', { linkToken: tokensIn(mail)[0] })).toMatchObject({
      status: 'open',
    });
  }
});

test('plantings are told after their donors are, and at most once in 30 days', async ({
  world,
  desk,
  backend,
}) => {
  const { slug: forest, email } = await openForest(backend, { goal: 100 });
  await world.donate({ forest });
  const plantOne = async () => (await desk.plantings.record(wanted(1), DETAILS)).id;
  const told = async () =>
    (await backend.mailTo(email))
      .filter(({ subject }) => subject.startsWith('Plantamos'))
      .map(({ text }) => text);

  const planting = await plantOne();
  expect(await told()).toEqual([]);
  await times(2, () => desk.plantings.notify(planting));
  expect(await told()).toEqual([expect.stringMatching(/Un árbol de[^]*Faltan 2/)]);

  await desk.plantings.notify(await plantOne());
  await desk.plantings.notify(await plantOne());
  expect(await told()).toHaveLength(1);
  await backend.sql(
    `update private.personal_forests set planting_told_at = planting_told_at - interval '30 days'`,
  );
  expect((await told()).slice(1)).toEqual([expect.stringContaining('Ya están en la tierra 3 árboles')]);
});

test('an owner’s export has their forests, and erasure leaves only other people’s gifts', async ({
  world,
  desk,
  backend,
}) => {
  const owned = await openForest(backend, { title: 'Boda de Xochiquetzal', story: 'Con Tlacaelel.' });
  const { email, slug } = owned;
  await askForests(backend, 'open', forestForm({ email, title: 'Xochiquetzal cumple' }));
  const gift = await world.donate({ forest: slug });
  await newsTo(backend, email);
  expect(JSON.stringify(await desk.personalData.export(email))).toContain('Con Tlacaelel.');

  expect(await desk.personalData.erase(email)).toMatchObject({ forests: 2 });
  const tables = await backend.sql<{ name: string }>(
    `select format('%I.%I', schemaname, tablename) as name from pg_tables where schemaname in ('public', 'private')`,
  );
  for (const { name } of tables) {
    const traces = `xochiquetzal|tlacaelel|${email}`;
    expect(await backend.sql(`select * from ${name} entry where entry::text ~* $1`, [traces]), name).toEqual(
      [],
    );
  }
  expect(await publicPage(backend, slug)).toBeNull();
  expect(await askForests(backend, 'confirm', owned)).toEqual({ error: 'link_expired' });
  expect(await world.receipt(gift)).toMatchObject({ treeCount: 3, forest: null });
  expect(await backend.mailTo(gift.form.donor.email)).toHaveLength(1);
});
