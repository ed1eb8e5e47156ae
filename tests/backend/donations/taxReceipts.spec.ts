import type { TaxReceiptRequest } from '@arbolitos/domain/donations/api.ts';
import { expect, test, times } from './support.ts';

const requestFor = (donation: TaxReceiptRequest['donation'], changes = {}): TaxReceiptRequest => ({
  donation,
  language: 'es',
  rfc: 'gode-561231-gr8',
  legalName: 'Emma Gómez Díaz',
  postalCode: '06600',
  regime: '605',
  use: 'D04',
  ...changes,
});

test('a request is stored and acknowledged once, and can be corrected until it is issued', async ({
  world,
  backend,
}) => {
  const gift = await world.donate();
  const { receiptToken } = gift;
  const stored = () =>
    backend.sql(
      `select rfc, postal_code from tax_receipts t join payments p on p.id = t.payment_id
       join donations d on d.id = p.donation_id where receipt_token = $1`,
      [receiptToken],
    );

  await times(2, () => world.ask('tax-receipt', requestFor({ receiptToken })));
  expect(await stored()).toEqual([{ rfc: 'GODE561231GR8', postal_code: '06600' }]);
  const [, acknowledgement, ...others] = await backend.mailTo(gift.form.donor.email);
  expect([acknowledgement!.text.includes('GODE561231GR8'), others]).toEqual([true, []]);

  // A wrong check digit is no reason to refuse.
  await world.ask('tax-receipt', requestFor({ receiptToken }, { rfc: 'ÑO&E561231GR0' }));
  expect(await stored()).toEqual([{ rfc: 'ÑO&E561231GR0', postal_code: '06600' }]);

  await backend.sql('update tax_receipts set issued_at = now()');
  expect(await world.refusalOf('tax-receipt', requestFor({ receiptToken }))).toEqual({
    error: 'already_invoiced',
  });
  expect((await world.receipt(gift)).payments).toMatchObject([{ taxReceipt: 'issued' }]);
});

test('the confirmation ID serves only together with the donor’s e-mail', async ({ world }) => {
  const gift = await world.donate({ pledge: { kind: 'monthly', amount: 3_500 } });
  await world.stripe.renew(gift.checkoutId);
  const confirmationId = (await world.receipt(gift)).confirmationId.toLowerCase();
  const { email } = gift.form.donor;

  for (const wrong of [
    { confirmationId, email: 'other@example.org' },
    { confirmationId: 'PAY', email },
  ]) {
    expect(await world.refusalOf('tax-receipt', requestFor(wrong))).toEqual({ error: 'donation_not_found' });
  }
  expect(await world.ask('tax-receipt', requestFor({ confirmationId, email }))).toEqual({
    paymentCount: 2,
    coversRenewals: true,
  });
  expect((await world.receipt(gift)).payments.map(({ taxReceipt }) => taxReceipt)).toEqual([
    'requested',
    'requested',
  ]);
});

test('there is none for what is unpaid, refunded or paid with a code, or for details that do not fit', async ({
  world,
}) => {
  const refunded = await world.donate();
  await world.stripe.refund(refunded.checkoutId);
  const byCode = await world.start({ method: 'gift', giftCode: await world.newGiftCode(10_500) });
  const refusalOf = ({ receiptToken }: { receiptToken: string }, changes = {}) =>
    world.refusalOf('tax-receipt', requestFor({ receiptToken }, changes));

  expect(await refusalOf(await world.start())).toEqual({ error: 'not_paid' });
  expect(await refusalOf(refunded)).toEqual({ error: 'not_paid' });
  expect(await refusalOf(byCode)).toEqual({ error: 'not_invoiceable' });
  expect(await refusalOf(await world.donate(), { use: 'G03', postalCode: '6600' })).toEqual({
    error: 'invalid',
    fields: { postalCode: 'invalid', use: 'mismatch' },
  });
});

test('the confirmation ID and e-mail neither replace a request nor show it, and the donor is sent their link', async ({
  world,
  backend,
}) => {
  const gift = await world.donate({ pledge: { kind: 'monthly', amount: 3_500 } });
  const { email } = gift.form.donor;
  const byId = { confirmationId: (await world.receipt(gift)).confirmationId, email };
  const other = requestFor(byId, { rfc: 'OTRO800101AB1', legalName: 'Otra Persona' });
  const rfcs = async () => (await world.ask('tax-requests', gift)).requests.map(({ details }) => details.rfc);
  const links = async () =>
    (await backend.mailTo(email)).filter(({ text }) => text.includes('Ver mi solicitud'));

  // A request whose answer was lost can be sent again.
  await times(2, () => world.ask('tax-receipt', requestFor(byId)));
  expect(await world.refusalOf('tax-receipt', other)).toEqual({ error: 'already_requested' });
  expect(await links()).toHaveLength(1);

  await backend.sql(`update outbox set created_at = now() - interval '2 hours' where recipient = $1`, [
    email,
  ]);
  await times(2, () => world.refusalOf('tax-receipt', other));
  const [, link, ...more] = await links();
  expect([link!.text.includes(gift.receiptToken), link!.text.includes('OTRO'), more]).toEqual([
    true,
    false,
    [],
  ]);

  await world.ask('stop-tax-renewals', gift);
  await world.stripe.renew(gift.checkoutId);
  expect(await world.ask('tax-receipt', other)).toEqual({ paymentCount: 1, coversRenewals: false });
  expect(await rfcs()).toEqual(['OTRO800101AB1', 'GODE561231GR8']);
  expect(await world.ask('tax-receipt', requestFor(gift))).toEqual({ paymentCount: 2, coversRenewals: true });
  expect(await rfcs()).toEqual(['GODE561231GR8', 'GODE561231GR8']);
  expect(await world.refusalOf('tax-requests', byId)).toMatchObject({ error: 'invalid' });
});

test('the receipt token shows the request and how it stands', async ({ world }) => {
  const gift = await world.donate();
  const read = () => world.ask('tax-requests', gift);
  expect(await read()).toMatchObject({ email: gift.form.donor.email, unrequestedPayments: 1, requests: [] });

  await world.ask('tax-receipt', requestFor(gift));
  const details = {
    rfc: 'GODE561231GR8',
    legalName: 'Emma Gómez Díaz',
    postalCode: '06600',
    regime: '605',
    use: 'D04',
  };
  expect(await read()).toMatchObject({
    unrequestedPayments: 0,
    requests: [{ state: 'requested', amount: 10_500, details }],
  });

  await world.stripe.refund(gift.checkoutId);
  expect(await read()).toMatchObject({ unrequestedPayments: 0, requests: [{ state: 'void' }] });
  expect(await world.refusalOf('tax-requests', { receiptToken: '0'.repeat(32) })).toEqual({
    error: 'donation_not_found',
  });
});
