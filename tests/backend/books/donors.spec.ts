import { readWhole } from '@arbolitos/desk/port/list.ts';
import { randomUUID } from 'node:crypto';
import { uniqueEmail } from '../../support/backend.ts';
import { addStaffMember } from '../../support/staff.ts';
import { csv, DETAILS, expect, giftOf, refusal, signedInDesk, test, wanted } from '../desk/support.ts';

/** A word that no other test has in a name. */
const uniqueName = (): string => `x${randomUUID().slice(0, 8)}`;

test('an address is one donor, whose money is counted once and whose lists are their own', async ({
  desk,
  world,
  backend,
}) => {
  const email = uniqueEmail();
  const donor = { email, firstName: 'Ana Sofía', lastName: 'Ruiz', phone: '5555550134' };
  const transfer = await desk.donations.record(giftOf({ email }));
  await desk.plantings.record(wanted(2), DETAILS);
  await desk.donations.record(giftOf());
  await desk.donations.cancel((await desk.donations.record(giftOf({ email, receivedOn: '2020-01-01' }))).id);
  const fee = await desk.books.recordIncome({
    ...giftOf({ email, receivedOn: '2021-01-01', firstName: 'ANA' }),
    incomeKind: 'event',
    concept: 'Carrera',
    amount: 96_000,
  });
  const batch = await desk.giftCodes.issue({
    key: randomUUID(),
    label: 'Familia',
    count: 1,
    amount: 10_500,
    expiresOn: null,
    buyer: giftOf({ email }),
  });
  const [code] = (await desk.giftCodes.codes({ filter: { batchId: batch.id } })).items;
  await world.start({ donor, method: 'gift', giftCode: code!.code });
  const card = await world.donate({ donor, language: 'en' });
  await world.stripe.refund(card.checkoutId, { centavos: 3_500 });
  await world.start({ donor: { email, firstName: 'Impostor', lastName: 'X', phone: '5555550199' } });
  await world.ask('tax-receipt', {
    ...{ rfc: 'RUAA800101AB1', legalName: 'ANA RUIZ', postalCode: '06600', regime: '605', use: 'D04' },
    donation: { receiptToken: card.receiptToken },
    language: 'es',
  });

  const profile = await desk.donors.get(transfer.id);
  expect(profile).toMatchObject({
    email,
    knownBy: 'email',
    names: ['Ana Sofía Ruiz', expect.stringMatching(/^ana ruiz$/i)],
    phone: expect.stringContaining('0134'),
    language: 'en',
    firstGiftAt: expect.stringMatching(/^2025-01-10/),
    giftCount: 4,
    given: 10_500 + 10_500 + 7_000,
    otherIncome: 96_000,
    paidWithCodes: 10_500,
    treeCount: 3 + 3 + 2,
    treesPlanted: 2,
    monthlyState: null,
    monthlyGifts: [],
  });
  expect(await desk.donations.get(profile.lastInvoiceableId!)).toMatchObject({
    receiptToken: card.receiptToken,
  });
  expect(await desk.donors.get(fee.id)).toEqual({ ...profile, id: fee.id });
  expect((await desk.donors.list({ search: email.toUpperCase() })).items).toMatchObject([{ given: 28_000 }]);
  expect((await desk.donors.list({ search: transfer.confirmationId })).items).toMatchObject([{ email }]);

  const filter = { donorOf: transfer.id };
  expect((await desk.donations.list({ filter })).items.map((gift) => gift.email)).toEqual(
    Array(6).fill(email),
  );
  const trees = await readWhole(desk.trees.list, { filter });
  expect(trees.filter(({ state }) => state !== 'voided').map(({ donorEmail }) => donorEmail)).toEqual(
    Array(8).fill(email),
  );
  expect((await desk.taxReceipts.list({ filter })).items).toMatchObject([{ rfc: 'RUAA800101AB1' }]);
  const stranger = { donorOf: (await desk.donations.record(giftOf())).id };
  expect((await desk.taxReceipts.list({ filter: stranger })).items).toEqual([]);

  await backend.runJob('send-mail');
  await backend.sql(
    `update outbox set status = 'failed', last_error = 'Bounced: full' where recipient = $1 and kind = 'donation-refunded'`,
    [email],
  );
  const first = await desk.donors.mail({ filter, size: 1 });
  expect(first.items).toMatchObject([{ kind: 'tax-receipt-requested', state: 'sent', lastError: null }]);
  expect((await desk.donors.mail({ filter, size: 1, after: first.next! })).items).toMatchObject([
    { kind: 'donation-refunded', state: 'bounced', lastError: 'Bounced: full' },
  ]);
  await backend.sql('delete from outbox where recipient = $1', [email]);
});

test('gifts without an address go by their name, and nameless or erased ones stand alone', async ({
  desk,
}) => {
  const name = uniqueName();
  const give = (firstName: string, email: string | null = null) =>
    desk.donations.record(giftOf({ firstName, lastName: '', email }));
  const company = await give(`Café ${name}`);
  await give(`CAFE  ${name}`);
  await give(`Café ${name}`, uniqueEmail());
  expect(await desk.donors.get(company.id)).toMatchObject({ knownBy: 'name', giftCount: 2, given: 21_000 });
  expect((await desk.donors.list({ search: name })).items.map(({ giftCount }) => giftCount).sort()).toEqual([
    1, 2,
  ]);
  expect((await desk.donors.mail({ filter: { donorOf: company.id } })).items).toEqual([]);

  const email = uniqueEmail();
  const alone = [await give('Ana', email), await give('Ana', email)];
  await desk.personalData.erase(email);
  for (const placeholder of ['Anónimo', 'ANONIMO', 'Donante anónima', 'Donante anónima', 'N/A', 'N/A'])
    alone.push(await give(placeholder));
  for (const { id } of alone) {
    expect(await desk.donors.get(id)).toMatchObject({ knownBy: 'gift', giftCount: 1, treeCount: 3 });
    expect((await desk.donations.list({ filter: { donorOf: id } })).items).toMatchObject([{ id }]);
  }

  await desk.imports.apply(
    'history',
    csv('Donante,Fecha de donación,Árboles,Monto', `Café ${name},1/2/2018,2,70`),
  );
  expect(await desk.donors.get(company.id)).toMatchObject({
    firstGiftAt: expect.stringMatching(/^2018-02-01/),
    given: 28_000,
  });
});

test('the list has each donor once, page after page, under any name that they used', async ({
  desk,
  world,
}) => {
  const [family, former] = [uniqueName(), uniqueName()];
  const emails = [uniqueEmail(), uniqueEmail(), uniqueEmail()];
  await desk.donations.record(giftOf({ email: emails[0], lastName: former, receivedOn: '2024-01-01' }));
  for (const email of [...emails, ...emails])
    await desk.donations.record(giftOf({ email, lastName: family }));
  // None of these is a donor.
  await world.start({ donor: { email: uniqueEmail(), firstName: 'Ana', lastName: family } });
  await desk.donations.cancel((await desk.donations.record(giftOf({ lastName: family }))).id);
  await desk.books.recordIncome({
    ...giftOf({ lastName: family }),
    incomeKind: 'grant',
    concept: 'Fondo',
    amount: 100,
  });

  const first = await desk.donors.list({ search: family, size: 2 });
  const second = await desk.donors.list({ search: family, size: 2, after: first.next! });
  expect([...first.items, ...second.items].map(({ email }) => email).sort()).toEqual(emails.toSorted());
  expect(second.next).toBeNull();
  expect((await desk.donors.list({ search: former })).items).toMatchObject([
    { email: emails[0], giftCount: 3 },
  ]);
  const theirs = (await readWhole(desk.donors.list)).filter(({ names }) => names[0]?.includes(family));
  expect(theirs.map(({ email }) => email).sort()).toEqual(emails.toSorted());
});

test('an unknown ID is not found, and the field is refused', async ({ desk, backend }) => {
  for (const id of [randomUUID(), 'nonsense', ''])
    expect(await refusal(desk.donors.get(id))).toBe('not_found');
  const { donors } = await signedInDesk(backend.apiUrl, await addStaffMember(backend.service, 'field'));
  const calls = [
    ...[donors.list(), donors.get(randomUUID()), donors.mail()],
    ...[donors.monthly(), donors.monthlyTotals(), donors.lapsedTotal()],
  ];
  expect(await Promise.all(calls.map(refusal))).toEqual(Array(6).fill('forbidden'));
});
