import { cfdiOf, expect, pdf, test } from '../desk/support.ts';
import { EMMA, idOf, MONTHLY, NURSERY, requestOf, rfcsOf } from './invoicing.ts';

for (const method of ['stripe', 'paypal'] as const) {
  test(`each ${method} renewal makes its request once, and only its receipt is mailed`, async ({
    world,
    backend,
  }) => {
    const gift = await world.donate({ ...MONTHLY, method });
    expect(await world.ask('tax-receipt', requestOf(gift))).toEqual({
      paymentCount: 1,
      coversRenewals: true,
    });
    await world[method].renew(gift.checkoutId);
    await world.reconcile(gift);
    await world[method].renew(gift.checkoutId);

    expect(await rfcsOf(world, gift)).toEqual([EMMA.rfc, EMMA.rfc, EMMA.rfc]);
    const mail = await backend.mailTo(gift.form.donor.email);
    const saying = (words: string): number => mail.filter(({ text }) => text.includes(words)).length;
    expect([mail.length, saying('Cada pago de tu donación mensual'), saying('ya está solicitada')]).toEqual([
      4, 1, 2,
    ]);
  });
}

test('the token changes and stops the details when all is invoiced, and the confirmation ID does neither', async ({
  world,
  desk,
  backend,
}) => {
  const gift = await world.donate(MONTHLY);
  const { email } = gift.form.donor;
  const donation = { confirmationId: (await world.receipt(gift)).confirmationId, email };
  const standing = async () => (await world.ask('tax-requests', gift)).standing;
  await world.ask('tax-receipt', requestOf(gift, { donation }));
  const [payment] = (await desk.invoicing.ofGift(await idOf(world, gift))).payments;
  await desk.taxReceipts.attach(payment!.id, { pdf: pdf(), xml: cfdiOf(EMMA.rfc, '35.00') });

  expect(await world.refusalOf('tax-receipt', requestOf(gift, { ...NURSERY, donation }))).toEqual({
    error: 'already_requested',
  });
  expect(await world.refusalOf('stop-tax-renewals', donation)).toMatchObject({ error: 'invalid' });
  expect(await standing()).toEqual(EMMA);

  expect(await world.ask('tax-receipt', requestOf(gift, NURSERY))).toEqual({
    paymentCount: 0,
    coversRenewals: true,
  });
  expect(
    (await backend.mailTo(email)).filter(({ subject }) => subject.includes('próximos pagos')),
  ).toHaveLength(1);
  await world.stripe.renew(gift.checkoutId);
  expect(await world.ask('stop-tax-renewals', gift)).toMatchObject({ willRenew: true, standing: null });
  await world.stripe.renew(gift.checkoutId);
  expect(await rfcsOf(world, gift)).toEqual([EMMA.rfc, NURSERY.rfc]);

  await world.ask('tax-receipt', requestOf(gift, { donation }));
  await world.ask('tax-receipt', requestOf(gift, { coversRenewals: false }));
  expect(await standing()).toBeNull();
});

test('a renewal that is already refunded waits for its refund to fail, and a wrong amount makes no request', async ({
  world,
}) => {
  const gift = await world.donate(MONTHLY);
  await world.ask('tax-receipt', requestOf(gift));
  await world.stripe.holdWebhooks();
  await world.stripe.renew(gift.checkoutId);
  await world.stripe.refund(gift.checkoutId);
  await world.stripe.releaseWebhooks();
  expect([(await world.books(gift)).payments, await rfcsOf(world, gift)]).toEqual([[3_500, 0], [EMMA.rfc]]);

  await world.stripe.failRefund(gift.checkoutId);
  expect(await rfcsOf(world, gift)).toHaveLength(2);
  await world.stripe.alter(gift.checkoutId, { centavos: 1_000 });
  await world.stripe.renew(gift.checkoutId);
  expect((await world.books(gift)).attention).toContain('wrong_amount');
  expect(await rfcsOf(world, gift)).toHaveLength(2);
});

test('the details are exported, and end with the gift or its erasure', async ({ world, desk, backend }) => {
  const gift = await world.donate(MONTHLY);
  const { email } = gift.form.donor;
  const id = await idOf(world, gift);
  await world.ask('tax-receipt', requestOf(gift));
  expect(await desk.personalData.export(email)).toMatchObject({ standingTaxDetails: [{ rfc: EMMA.rfc }] });

  await world.stripe.holdWebhooks();
  await world.stripe.renew(gift.checkoutId);
  await world.stripe.endSubscription(gift.checkoutId);
  await world.stripe.releaseWebhooks();
  expect(await world.ask('tax-receipt', requestOf(gift))).toEqual({ paymentCount: 2, coversRenewals: false });
  expect(await desk.personalData.count(email)).toMatchObject({ standingTaxDetails: 0 });
  expect((await world.books(gift)).mail.filter((kind) => kind === 'tax-receipt-requested')).toHaveLength(1);

  await backend.sql(
    `insert into standing_tax_details values ($1, now(), $2, 'Emma', '06600', '605', 'D04', 'es')`,
    [id, EMMA.rfc],
  );
  await desk.personalData.erase(email);
  expect(await desk.invoicing.ofGift(id)).toMatchObject({ standing: null, latestDetails: null });
});
