import { organization } from '@arbolitos/content-loader/generated/organization.ts';
import { uniqueEmail, type TestBackend } from '../../support/backend.ts';
import { expect, test } from './support.ts';

async function tokensFor({ sql }: TestBackend, email: string): Promise<string[]> {
  const rows = await sql<{ token: string }>(
    `select payload ->> 'consentToken' as token from outbox where kind = 'consent-request' and recipient = $1`,
    [email],
  );
  return rows.map(({ token }) => token);
}

async function tickInMessage({ visitor }: TestBackend, email: string): Promise<void> {
  const message = {
    name: 'Ana',
    email,
    phone: '5512345678',
    message: 'Quiero plantar.',
    wants_updates: true,
  };
  await visitor.from('messages').insert(message).throwOnError();
}

const age = ({ sql }: TestBackend, email: string, days: number): Promise<unknown> =>
  sql('update private.consents set asked_at = asked_at - make_interval(days => $2) where email = $1', [
    email,
    days,
  ]);

test('a donor is asked once they have paid, and is on the list only between confirming and withdrawing', async ({
  desk,
  world,
  backend,
}) => {
  const gift = await world.start({ wantsUpdates: true });
  const { email } = gift.form.donor;
  const listed = async () => (await desk.consents.list({ search: email })).items;
  expect(await tokensFor(backend, email)).toEqual([]);
  await world.pay(gift);
  const mails = (await backend.mailTo(email)).map(({ text }) => text).join();
  const consentToken = /\/novedades#t=(\w+)/.exec(mails)![1]!;

  expect(await world.ask('consent', { consentToken })).toEqual({ state: 'asked' });
  expect(await listed()).toEqual([]);
  await world.ask('consent', { consentToken, wanted: true });
  const confirmed = await listed();
  expect(confirmed).toMatchObject([
    { email, source: 'donation', noticeVersion: organization.es.privacyNoticeVersion },
  ]);
  await world.ask('consent', { consentToken, wanted: true });
  expect(await listed(), 'its date stays').toEqual(confirmed);

  expect(await world.ask('consent', { consentToken, wanted: false })).toEqual({ state: 'withdrawn' });
  expect(await listed()).toEqual([]);
  await world.ask('consent', { consentToken, wanted: true });
  await desk.consents.withdraw(confirmed[0]!.id);
  expect(await listed()).toEqual([]);

  expect(await desk.personalData.export(email)).toMatchObject({ consents: [{ email, confirmed_at: null }] });
  await desk.personalData.erase(email);
  expect((await world.refusalOf('consent', { consentToken, wanted: true })).error).toBe('link_expired');
  expect(await backend.sql('select from audit_log where subject = $1', [email])).toEqual([]);
});

test('ticking the box on a retry asks the donor, and pays nothing twice', async ({ world, backend }) => {
  const gift = await world.start({ method: 'gift', giftCode: await world.newGiftCode(35_000) });
  expect(await tokensFor(backend, gift.form.donor.email)).toEqual([]);
  expect((await world.ask('start', { ...gift.form, wantsUpdates: true })).receiptToken).toBe(
    gift.receiptToken,
  );
  expect(await world.books(gift)).toMatchObject({
    donations: 1,
    trees: 3,
    mail: ['donation-receipt', 'consent-request'],
  });
});

test('a mailbox is asked once a day and three times at most, and an unanswered request lapses', async ({
  world,
  backend,
}) => {
  const email = uniqueEmail();
  const asked: number[] = [];
  for (const days of [0, 0, 2, 2, 2]) {
    await age(backend, email, days);
    await tickInMessage(backend, email);
    asked.push((await tokensFor(backend, email)).length);
  }
  expect(asked).toEqual([1, 1, 2, 3, 3]);

  const [consentToken] = await tokensFor(backend, email);
  await age(backend, email, 30);
  expect((await world.refusalOf('consent', { consentToken, wanted: true })).error).toBe('link_expired');
  await backend.sql('select private.forget_attempts()');
  expect(await backend.sql('select from private.consents where email = $1', [email])).toEqual([]);
});

test('a corrected address is asked for itself, and takes over no consent', async ({
  desk,
  world,
  backend,
}) => {
  const wrong = (await world.donate({ wantsUpdates: true })).form.donor.email;
  const [gift] = (await desk.donations.list({ search: wrong })).items;
  const [stale] = await tokensFor(backend, wrong);
  const [right, later] = [uniqueEmail(), uniqueEmail()];
  await desk.donations.correct(gift!.id, { ...gift!, email: right });
  expect((await world.refusalOf('consent', { consentToken: stale })).error).toBe('link_expired');
  expect(await tokensFor(backend, wrong)).toEqual([]);

  await world.ask('consent', { consentToken: (await tokensFor(backend, right))[0]!, wanted: true });
  await desk.donations.correct(gift!.id, { ...gift!, email: later });
  expect((await desk.consents.list({ search: right })).items).toHaveLength(1);
  expect((await desk.consents.list({ search: later })).items).toEqual([]);
  expect(await tokensFor(backend, later)).toHaveLength(1);
});
