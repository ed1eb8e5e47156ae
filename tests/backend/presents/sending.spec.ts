import { uniqueEmail } from '../../support/backend.ts';
import { balanceOf, buy, expect, inDays, presentOf, PRICE, reachTheDay, test } from './support.ts';

test('a present waits for eight in the morning of its day, and does not look stuck', async ({
  world,
  backend,
  desk,
}) => {
  const sendOn = inDays(30);
  const gift = await buy(world, { sendOn }, { language: 'en' });
  expect(await backend.mailTo(gift.recipient)).toEqual([]);
  expect(await presentOf(world, gift)).toMatchObject({ delivery: 'scheduled', sendOn });
  expect(
    await backend.sql(
      `select (next_attempt_at at time zone 'America/Mexico_City')::text as due,
         deployment_health() #> '{overdue,send-mail}' as overdue
       from outbox where recipient = $1`,
      [gift.recipient],
    ),
  ).toEqual([{ due: `${sendOn} 08:00:00`, overdue: 0 }]);
  expect((await desk.today.failedMail({ search: gift.recipient })).items).toEqual([]);

  const [sale] = (await desk.donations.list({ search: gift.form.donor.email })).items;
  await desk.donations.correct(sale!.id, { ...gift.form.donor, firstName: 'Anna', dedication: null });
  await reachTheDay(backend, gift.recipient);
  expect(await backend.mailTo(gift.recipient)).toMatchObject([
    { subject: 'Anna Ruiz has given you 10 trees' },
  ]);
});

test('the buyer mends the address and the day, sends it now, and can change nothing afterwards', async ({
  world,
  backend,
}) => {
  const { receiptToken, recipient } = await buy(world, { sendOn: inDays(30) });
  const recipientEmail = uniqueEmail();
  const sendOn = inDays(60);
  const change = (changes = {}) => world.ask('change-present', { receiptToken, recipientEmail, ...changes });
  expect(await change({ sendOn })).toMatchObject({ recipientEmail, sendOn, delivery: 'scheduled' });
  expect(await backend.mailTo(recipientEmail)).toEqual([]);

  expect([await change(), await change()]).toMatchObject([{ delivery: 'sending' }, { delivery: 'sending' }]);
  expect(await backend.mailTo(recipientEmail)).toHaveLength(1);
  expect(await change({ recipientEmail: recipient })).toMatchObject({ recipientEmail, delivery: 'sent' });
  expect(await backend.mailTo(recipient)).toEqual([]);

  const ordinary = { receiptToken: (await world.donate()).receiptToken, recipientEmail };
  expect(await world.refusalOf('change-present', ordinary)).toEqual({ error: 'donation_not_found' });
});

test('a bounce is told to the buyer, who gives another address', async ({ world, backend }) => {
  const gift = await buy(world, { recipientEmail: 'bounced+present@resend.dev' });
  await backend.mailTo(gift.recipient);
  await expect.poll(async () => (await presentOf(world, gift)).delivery).toBe('failed');
  const notice = (await backend.mailTo(gift.form.donor.email)).at(-1)!;
  expect(notice.subject).toContain('Tu regalo no llegó');
  expect(notice.text).toContain(gift.code);

  const recipientEmail = uniqueEmail();
  await world.ask('change-present', { receiptToken: gift.receiptToken, recipientEmail });
  expect((await backend.mailTo(recipientEmail))[0]!.text).toContain(gift.code);
});

test('a mended address leaves no trace of the wrong one', async ({ world, backend }) => {
  const gift = await buy(world, { sendOn: inDays(30) });
  await backend.mailTo(gift.form.donor.email);
  await world.ask('change-present', { receiptToken: gift.receiptToken, recipientEmail: uniqueEmail() });
  expect(
    await backend.sql('select kind from outbox where strpos(outbox::text, $1) > 0', [gift.recipient]),
  ).toEqual([]);
});

test('cancelling the code at the desk stops its e-mail, and restoring it brings that back', async ({
  world,
  backend,
  desk,
}) => {
  const gift = await buy(world, { sendOn: inDays(30) });
  const [sale] = (await desk.donations.list({ search: gift.form.donor.email })).items;
  await desk.giftCodes.setCancelled!(sale!.batchId!, true);
  await reachTheDay(backend, gift.recipient);
  expect(await backend.mailTo(gift.recipient)).toEqual([]);
  expect(await presentOf(world, gift)).toMatchObject({ delivery: 'stopped', treesLeft: 0 });

  await desk.giftCodes.setCancelled!(sale!.batchId!, false);
  expect(await backend.mailTo(gift.recipient)).toHaveLength(1);
});

test('erasing the recipient leaves no trace of them, and the code its balance', async ({
  world,
  backend,
  desk,
}) => {
  const typed = { recipientName: 'Xóchitl Borrada', message: 'Palabras borradas', sendOn: inDays(30) };
  const gift = await buy(world, typed);
  expect(await desk.personalData.export(gift.recipient)).toMatchObject({
    presents: [{ recipient_name: typed.recipientName, message: typed.message }],
    donations: [],
  });
  await desk.personalData.erase(gift.recipient);

  const traces = await backend.sql(
    `select entry from (
       select presents::text from presents union all select outbox::text from outbox
       union all select audit_log::text from audit_log) rows (entry)
     where entry ~* ('borrada|' || $1)`,
    [gift.recipient],
  );
  expect(traces).toEqual([]);
  expect(await balanceOf(backend, gift.code)).toBe(10 * PRICE);
  expect((await backend.mailTo(gift.form.donor.email))[0]!.text).toContain(gift.code);
  const change = { receiptToken: gift.receiptToken, recipientEmail: gift.recipient };
  expect(await world.ask('change-present', change)).toMatchObject({ delivery: 'erased' });
});

test("an erased buyer's presents lose their name and words, and one that was waiting still goes", async ({
  world,
  backend,
  desk,
}) => {
  const donor = { email: uniqueEmail(), firstName: 'Olvidada', lastName: 'Ruiz' };
  const message = 'Palabras olvidadas';
  const sent = await buy(world, { message }, { donor });
  await backend.mailTo(sent.recipient);
  const waiting = await buy(world, { message, sendOn: inDays(30) }, { donor });
  const exported = await desk.personalData.export(donor.email);
  expect(exported).toMatchObject({ presents: [{ message }, { message }] });
  expect(JSON.stringify(exported)).not.toContain(sent.recipient);

  await desk.personalData.erase(donor.email);
  const traces = await backend.sql(
    `select from (select presents::text from presents union all select outbox::text from outbox) rows (entry)
     where entry ~* 'olvidada'`,
  );
  expect(traces).toEqual([]);
  await reachTheDay(backend, waiting.recipient);
  expect(await backend.mailTo(waiting.recipient)).toMatchObject([
    { subject: 'Alguien te regala 10 arbolitos' },
  ]);
});
