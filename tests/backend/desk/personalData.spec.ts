import { randomUUID } from 'node:crypto';
import type { TestBackend } from '../../support/backend.ts';
import { cfdiOf, DETAILS, expect, giftOf, pdf, picture, refusal, test, treesOf, wanted } from './support.ts';

/** Read from the catalogue, so that a new table is searched too. */
async function tablesHolding({ sql }: TestBackend, pattern: string): Promise<string[]> {
  const tables = await sql<{ name: string }>(
    `select schemaname || '.' || tablename as name from pg_tables where schemaname in ('public', 'private') order by 1`,
  );
  const holding = [];
  for (const { name } of tables) {
    if ((await sql(`select 1 from ${name} entry where entry::text ~* $1 limit 1`, [pattern])).length)
      holding.push(name);
  }
  return holding;
}

test('all that is held on an address is exported, then erased, while amounts and trees remain', async ({
  desk,
  backend,
  world,
}) => {
  const [email, mistyped, phone] = ['xochiquetzal@example.org', 'xochiquetzal@exmple.org', '5598761234'];
  const name = 'Xochiquetzal';
  const listing = { publicName: name, donorType: 'person' } as const;
  const other = await desk.donations.record(giftOf());
  const online = await world.donate({
    donor: { email: mistyped, firstName: name, lastName: name, phone },
    pledge: { kind: 'photo', treeNames: [name, name] },
    dedication: name,
    listing,
  });
  await backend.runJob('send-mail');
  const [found] = (await desk.donations.list({ search: mistyped })).items;
  const gift = await desk.donations.correct(found!.id, { ...found!, email });
  await desk.trees.setNameHidden((await treesOf(desk, gift))[0]!.id, true);
  const buyer = giftOf({ email, firstName: name, reference: name });
  await desk.giftCodes.issue({
    key: randomUUID(),
    label: name,
    count: 1,
    amount: 3500,
    expiresOn: null,
    buyer,
  });
  const tax = { rfc: 'XOQU800101AB1', legalName: name, postalCode: '01000', regime: '605', use: 'D04' };
  await world.ask('tax-receipt', { ...tax, donation: { receiptToken: gift.receiptToken }, language: 'es' });
  const files = () => backend.sql(`select name from storage.objects where bucket_id = 'tax-receipts'`);
  const filesBefore = await files();
  await desk.taxReceipts.attach(gift.payments[0]!.id, {
    pdf: pdf(),
    xml: cfdiOf(tax.rfc, String(gift.amount / 100)),
  });
  await desk.plantings.notify((await desk.plantings.record(wanted(5), DETAILS)).id);
  await world.ask('gifts-link', { email, language: 'es' });
  await backend.visitor.from('messages').insert({ name, email, phone, message: `Soy ${name}.` });
  await backend.callFunction('send-registration-email', { fullName: name, email, phone });

  const counts = {
    donations: 2,
    payments: 2,
    trees: 2,
    taxReceipts: 1,
    standingTaxDetails: 0,
    consents: 0,
    forests: 0,
    mailedCodes: 0,
    presents: 0,
    memberships: 0,
    messages: 1,
    news: 0,
    registrations: 1,
    mail: 10,
    auditLog: 3,
  };
  expect(await desk.personalData.count(` ${email.toUpperCase()}`)).toEqual(counts);
  const exported = JSON.stringify(await desk.personalData.export(email));
  for (const fact of [phone, tax.rfc, `Soy ${name}`, mistyped]) expect(exported).toContain(fact);
  for (const secret of [gift.receiptToken, other.email!, 'staff-']) expect(exported).not.toContain(secret);

  const traces = `${name}|${phone}|${tax.rfc}`;
  expect(await tablesHolding(backend, traces)).toHaveLength(10);
  const { months } = await desk.today.load();
  expect(await desk.personalData.erase(email)).toEqual({ ...counts, auditLog: 4 });
  expect(await tablesHolding(backend, traces)).toEqual([]);
  expect(await files()).toEqual(filesBefore);

  await world.stripe.dispute(online.checkoutId);
  expect(await tablesHolding(backend, traces), 'after a later word from the provider').toEqual([]);
  expect(await desk.donations.get(gift.id)).toMatchObject({ email: null, received: 13_000, treeCount: 2 });
  expect((await desk.today.load()).months).toEqual(months);
  expect(await desk.donations.get(other.id)).toEqual(other);
  expect(await backend.mailTo(other.email!)).toHaveLength(2);
  expect(await backend.mailTo(email)).toEqual([]);
});

test('erasing waits for a monthly gift to be cancelled, and for a member to be removed', async ({
  desk,
  world,
}) => {
  const { form, receiptToken } = await world.donate({ pledge: { kind: 'monthly', amount: 3500 } });
  expect(await refusal(desk.personalData.erase(form.donor.email))).toBe('has_subscription');
  await world.ask('cancel', { receiptToken });
  expect(await desk.personalData.erase(form.donor.email)).toMatchObject({ donations: 1 });
  expect(await refusal(desk.personalData.erase((await desk.session.current())!.email))).toBe('is_staff');
  for (const typed of ['', '%']) expect(await refusal(desk.personalData.erase(typed))).toBe('invalid');
});

test('news of a planting follows a corrected address, and erasing reaches the mistyped one', async ({
  desk,
  backend,
}) => {
  const [email, mistyped] = ['itzayana@example.org', 'itzayana@exmple.org'];
  const pledge = { kind: 'photo' as const, treeNames: ['Uno', 'Dos'] };
  const gift = await desk.donations.record(giftOf({ email: mistyped, firstName: 'Itzayana', pledge }));
  const [first, second] = await treesOf(desk, gift);
  await desk.plantings.notify((await desk.plantings.record(wanted(2), DETAILS)).id);
  await desk.trees.setPhoto(first!.id, await picture());
  await backend.sql(`update outbox set status = 'sent' where recipient = $1 and kind = 'photos-ready'`, [
    mistyped,
  ]);
  await desk.trees.setPhoto(second!.id, await picture());
  const [failed] = await backend.sql<{ id: string }>(
    `update outbox set status = 'failed' where recipient = $1 and kind = 'trees-planted' returning id`,
    [mistyped],
  );
  await desk.today.retryMail(failed!.id);

  await desk.donations.correct(gift.id, { ...gift, email });
  expect(await backend.sql(`select kind from outbox where recipient = $1 order by kind`, [email])).toEqual(
    ['donation-receipt', 'photos-ready', 'trees-planted'].map((kind) => ({ kind })),
  );
  await desk.personalData.erase(email);
  expect(await tablesHolding(backend, 'itzayana')).toEqual([]);
});
