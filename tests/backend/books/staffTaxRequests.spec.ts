import { cfdiOf, expect, giftOf, pdf, refusal, test } from '../desk/support.ts';
import { EMMA, idOf, MONTHLY, NURSERY, requestOf, rfcsOf, staffRequest } from './invoicing.ts';

test('staff request, correct and withdraw, each once, and the audit log holds no details', async ({
  desk,
  backend,
}) => {
  const { invoicing } = desk;
  const { id, email, confirmationId } = await desk.donations.record(giftOf());
  const first = await staffRequest(desk, id, { tellsDonor: true });
  expect(await invoicing.request(id, first)).toEqual({ hasChanged: true, mailedTo: email });
  expect(await invoicing.request(id, first)).toEqual({ hasChanged: false, mailedTo: null });
  expect(await invoicing.request(id, await staffRequest(desk, id, { postalCode: '02000' }))).toEqual({
    hasChanged: true,
    mailedTo: null,
  });
  expect((await backend.mailTo(email!)).filter(({ text }) => text.includes(NURSERY.rfc))).toHaveLength(1);

  const next = await desk.donations.record(giftOf({ email }));
  expect(await invoicing.ofGift(next.id)).toMatchObject({
    details: null,
    latestDetails: { ...NURSERY, postalCode: '02000' },
  });

  const { version } = await invoicing.ofGift(id);
  await invoicing.withdraw(id, 'all', version);
  await invoicing.withdraw(id, 'all', version);
  expect((await desk.taxReceipts.list({ search: confirmationId })).items).toEqual([]);
  expect(
    await backend.sql(
      `select action, details from audit_log where subject = $1 and action like 'tax%' order by created_at`,
      [confirmationId],
    ),
  ).toEqual(
    ['made', 'corrected', 'withdrawn'].map((done) => ({ action: `tax_request_${done}`, details: {} })),
  );
});

test('a gift with no e-mail mails nobody, and an issued request stays as it is', async ({ desk }) => {
  const { invoicing } = desk;
  const { id, payments } = await desk.donations.record(giftOf({ email: null }));
  expect(await invoicing.request(id, await staffRequest(desk, id, { tellsDonor: true }))).toEqual({
    hasChanged: true,
    mailedTo: null,
  });
  const shown = await staffRequest(desk, id, EMMA);
  await desk.taxReceipts.attach(payments[0]!.id, { pdf: pdf(), xml: cfdiOf(NURSERY.rfc, '105.00') });
  expect(await refusal(invoicing.request(id, shown))).toBe('changed_meanwhile');
  expect(await refusal(invoicing.withdraw(id, 'all', shown.seen))).toBe('changed_meanwhile');
  expect((await invoicing.ofGift(id)).payments).toMatchObject([{ state: 'issued', isOpen: false }]);
});

test('there is none for a code, a voided gift, bad details or an erased donor’s open form', async ({
  desk,
  world,
}) => {
  const refusalFor = async (id: string, changes = {}) =>
    refusal(desk.invoicing.request(id, await staffRequest(desk, id, changes)));
  const byCode = await world.start({ method: 'gift', giftCode: await world.newGiftCode(10_500) });
  expect(await refusalFor(await idOf(world, byCode))).toBe('not_paid');
  expect(await refusal(desk.invoicing.ofGift('nonsense'))).toBe('not_found');

  const { id, email } = await desk.donations.record(giftOf());
  for (const bad of [{ rfc: 'X' }, { postalCode: '600' }, { legalName: ' ' }, { regime: '' }])
    expect(await refusalFor(id, bad)).toBe('invalid');
  const shown = await staffRequest(desk, id);
  await desk.personalData.erase(email!);
  expect(await refusal(desk.invoicing.request(id, shown))).toBe('changed_meanwhile');
  await desk.donations.cancel(id);
  expect(await refusalFor(id)).toBe('not_paid');
});

test('the donor’s change is noticed and a renewal is not, and staff can stop the renewals or withdraw one month', async ({
  desk,
  world,
}) => {
  const { invoicing } = desk;
  const gift = await world.donate(MONTHLY);
  const id = await idOf(world, gift);
  const early = await staffRequest(desk, id);
  await world.ask('tax-receipt', requestOf(gift));
  expect(await refusal(invoicing.request(id, early))).toBe('changed_meanwhile');
  expect(await refusal(invoicing.withdraw(id, 'all', early.seen))).toBe('changed_meanwhile');
  expect(await rfcsOf(world, gift)).toEqual([EMMA.rfc]);

  const shown = await staffRequest(desk, id);
  await world.stripe.renew(gift.checkoutId);
  await invoicing.request(id, shown);
  expect(await invoicing.ofGift(id)).toMatchObject({ standing: NURSERY, details: NURSERY });

  await invoicing.withdraw(id, 'renewals', (await invoicing.ofGift(id)).version);
  await world.stripe.renew(gift.checkoutId);
  const { payments, version } = await invoicing.ofGift(id);
  await invoicing.withdraw(id, payments[2]!.id, version);
  expect((await invoicing.ofGift(id)).payments.map(({ state }) => state)).toEqual([null, 'requested', null]);
});
