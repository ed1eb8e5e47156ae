import type { Desk } from '@arbolitos/desk/port/api.ts';
import type { Condition } from '@arbolitos/domain/life/conditions.ts';
import { dayInMexico } from '@arbolitos/domain/dates.ts';
import { randomUUID } from 'node:crypto';
import { uniqueEmail, type TestBackend } from '../../support/backend.ts';
import { DETAILS, expect, giftOf, test, treesOf, wanted } from './support.ts';

const on = dayInMexico(new Date());

async function plantedGift(desk: Desk, changes = {}) {
  const given = giftOf(changes);
  const gift = await desk.donations.record(given);
  const { id: batchId } = await desk.plantings.notify((await desk.plantings.record(wanted(3), DETAILS)).id);
  const ids = (await treesOf(desk, gift)).map(({ id }) => id);
  const visit = async (treeId: string, condition: Condition, heightCm: number | null = null) => {
    const key = randomUUID();
    await desk.field!.send(
      { kind: 'visit', key, batchId, treeId, life: 1, on, condition, heightCm, position: null },
      [],
    );
  };
  return { email: given.email!, gift, batchId, ids, visit };
}

const mailsAbout = async (backend: TestBackend, email: string, subject: RegExp) =>
  (await backend.mailTo(email)).filter((mail) => subject.test(mail.subject));

async function monthsPass(backend: TestBackend, email: string): Promise<void> {
  const earlier = `set sent_at = sent_at - interval '93 days'`;
  await backend.sql(`update outbox ${earlier} where recipient = $1`, [email]);
  await backend.sql(`update private.news_readers ${earlier} where email = $1`, [email]);
}

test.beforeEach(({ backend }) => backend.sql(`delete from outbox`));

test('news covers all the trees of a donor, once a quarter, until one click stops it', async ({
  desk,
  backend,
}) => {
  const first = await plantedGift(desk);
  const { email } = first;
  const second = await plantedGift(desk, { email });
  // Every other donor has had all the news that there is.
  await backend.sql(
    `insert into private.news_readers (email) select distinct email from donations where email <> $1
     on conflict do nothing`,
    [email],
  );
  expect(await desk.news!.audience()).toMatchObject({ ready: 0, untold: 0 });

  await first.visit(first.ids[1]!, 'dead');
  expect(await desk.news!.audience(), 'the dead alone are no news').toMatchObject({ ready: 0, untold: 0 });
  await first.visit(first.ids[0]!, 'alive', 45);
  expect(await desk.news!.audience()).toMatchObject({ ready: 0, untold: 1 });
  await desk.care!.replace([first.ids[1]!]);
  expect(await desk.news!.audience()).toMatchObject({ ready: 1 });
  const sent = await Promise.all([
    desk.news!.send('<b>Llovió</b> mucho.'),
    desk.news!.send('<b>Llovió</b> mucho.'),
  ]);
  expect(sent.sort()).toEqual([0, 1]);
  const news = () => mailsAbout(backend, email, /^Así van tus 6/);
  const [mail, ...others] = await news();
  expect(others).toEqual([]);
  expect(mail!.html).toContain('&#60;b&#62;Llovió');
  expect(mail!.text).toContain(`${first.ids[0]} · 45 cm`);
  expect(mail!.text).not.toContain(`${first.ids[1]} ·`);
  expect(mail!.text).toMatch(/1 con vida de 2 que revisamos[^]*aún sin contar/);

  await second.visit(second.ids[0]!, 'alive');
  expect(await desk.news!.audience()).toMatchObject({ ready: 0, tooSoon: 1 });
  await monthsPass(backend, email);
  expect(await desk.news!.send('')).toBe(1);

  // A scanner only opens the address. The mail program posts to it, which also stops what is still queued.
  const address = mail!.headers!['List-Unsubscribe']!.slice(1, -1);
  expect((await fetch(address)).status).toBe(405);
  const body = new URLSearchParams({ 'List-Unsubscribe': 'One-Click' });
  expect((await fetch(address, { method: 'POST', body })).status).toBe(200);
  expect(await news()).toHaveLength(1);
  await monthsPass(backend, email);
  await second.visit(second.ids[1]!, 'alive');
  expect(await desk.news!.audience()).toMatchObject({ ready: 0, stopped: 1 });

  await desk.donations.resendReceipt(first.gift.payments[0]!.id);
  expect((await backend.mailTo(email)).at(-1)!.text).toContain(first.gift.confirmationId);

  const newsToken = /sin-noticias#t=(\w+)/.exec(mail!.text!)![1];
  await backend.callFunction('donations/news', { newsToken, wanted: true });
  expect(await desk.news!.audience()).toMatchObject({ ready: 1, stopped: 0 });

  const held = await desk.personalData.export(email);
  expect(held).toMatchObject({ news: [{ email, stopped_at: null }] });
  expect(JSON.stringify(held)).not.toContain('latitude');
  await desk.personalData.erase(email);
  expect((await backend.callFunction('donations/news', { newsToken, wanted: false })).status).toBe(410);
});

test('a death is told once and plainly, at the right address, and so are its withdrawal and its replacement', async ({
  desk,
  backend,
}) => {
  const { gift, ids, visit } = await plantedGift(desk, { language: 'en' });
  const [dead, mistaken, neverTold] = ids as [string, string, string];
  const withdrawDeath = async (treeId: string) =>
    desk.care!.setVisitWithdrawn((await desk.care!.visits({ filter: { treeId } })).items[0]!.id, true);
  for (const id of ids) await visit(id, 'dead');
  await desk.care!.replace(ids);
  await withdrawDeath(neverTold);

  const email = uniqueEmail();
  await desk.donations.correct(gift.id, { ...gift, email });
  const [told, ...others] = await mailsAbout(backend, email, /did not survive/);
  expect(others).toEqual([]);
  expect(told!.text).toMatch(new RegExp(`found that 2 had died[^]*${dead} · found dead on [^]*at no cost`));

  await withdrawDeath(mistaken);
  expect(await mailsAbout(backend, email, /We were wrong/)).toMatchObject([
    { text: expect.stringContaining(mistaken) },
  ]);

  await desk.plantings.notify((await desk.plantings.record(wanted(1), { ...DETAILS, plantedOn: on })).id);
  const [replaced] = await mailsAbout(backend, email, /We replaced your tree in Patamban/);
  expect(replaced!.text).toContain('replaces the one found dead on');
  expect(replaced!.text).not.toContain('We are very sorry');
});

test('a replacement whose notice had not left still tells of the death at the corrected address', async ({
  desk,
  backend,
}) => {
  const { email: mistyped, gift, batchId, ids, visit } = await plantedGift(desk);
  const treeId = ids[0]!;
  await visit(treeId, 'dead');
  const seedling = { species: 'Pino', place: '', heightCm: null, position: null };
  await desk.field!.send({ kind: 'plant', key: randomUUID(), batchId, treeId, life: 2, on, ...seedling }, []);
  await desk.plantings.notify((await desk.trees.find(treeId)).plantingId!);

  const email = uniqueEmail();
  await desk.donations.correct(gift.id, { ...gift, email });
  expect(await backend.mailTo(mistyped)).toEqual([]);
  expect(await mailsAbout(backend, email, /Repusimos/)).toMatchObject([
    { text: expect.stringContaining('Lo sentimos mucho') },
  ]);
});
