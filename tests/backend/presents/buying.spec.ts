import { PROVIDERS } from '@arbolitos/domain/donations/kinds.ts';
import { PRESENT_MESSAGE_MAX_LENGTH, RECIPIENT_NAME_MAX_LENGTH } from '@arbolitos/domain/presents/fields.ts';
import { formOf, times } from '../donations/support.ts';
import {
  brokenInvariants,
  buy,
  expect,
  inDays,
  orderOf,
  presentOf,
  PRICE,
  spending,
  test,
} from './support.ts';

for (const method of PROVIDERS) {
  test(`${method}: a present makes one code once it is paid, and is income once`, async ({
    world,
    backend,
    desk,
  }) => {
    const month = async () => (await desk.today.load()).months.at(-1)!;
    const before = await month();
    const order = orderOf({ message: '<b>Para ti</b>\n{{sender}}' });
    const gift = await world.start({ ...order, method, forest: 'dia-de-las-madres' });
    expect(await presentOf(world, gift)).toMatchObject({ code: null, delivery: 'unpaid' });

    await world.pay(gift);
    const [receipt] = await times(3, () => world.receipt(gift));
    expect(receipt).toMatchObject({
      status: 'paid',
      treeCount: 0,
      forest: null,
      payments: [{ hasCertificate: false, taxReceipt: 'available' }],
      present: { treeCount: 10, treesLeft: 10, delivery: 'sending' },
    });
    expect((await backend.callFunction('certificate', gift)).status).toBe(409);
    const code = receipt!.present!.code!;

    const [mail, ...repeats] = await backend.mailTo(order.present.recipientEmail);
    expect(repeats).toEqual([]);
    expect(mail!.subject).toBe('Ana Ruiz te regala 10 arbolitos');
    expect(mail!.text).toContain('> <b>Para ti</b>\n> {{sender}}');
    expect(mail!.text).toContain(`/donar#code=${code}&trees=10`);
    expect(mail!.html).not.toContain('<b>Para');
    expect(mail!.text).not.toContain(gift.receiptToken);
    expect(await presentOf(world, gift)).toMatchObject({ delivery: 'sent', sentOn: inDays(0) });

    const [toBuyer] = await backend.mailTo(gift.form.donor.email);
    expect(toBuyer!.text).toContain('tu regalo de 10 arbolitos para Lupita');
    expect(toBuyer!.text).toContain(code);
    expect(toBuyer!.text).not.toMatch(/Ver mi certificado|ARB-/);

    await world.start(spending(code, 4));
    expect(await month()).toMatchObject({
      income: before.income + 10 * PRICE,
      treesDonated: before.treesDonated + 4,
    });
    const [sale] = (await desk.donations.list({ search: gift.form.donor.email })).items;
    expect(sale!.present).toMatchObject({ recipientName: 'Lupita', treesLeft: 6 });
    expect(await desk.giftCodes.batch!(sale!.batchId!)).toMatchObject({ count: 1, balance: 6 * PRICE });
    expect(await brokenInvariants(backend)).toEqual([]);
  });
}

test('cash that arrives after the chosen day sends it at once, at the prices of its purchase', async ({
  world,
  backend,
}) => {
  const order = orderOf({ sendOn: inDays(1) });
  const { recipientEmail } = order.present;
  const gift = await world.start(order);
  await world.stripe.pay(gift.checkoutId, 'oxxo');
  const [voucher] = await backend.mailTo(gift.form.donor.email);
  expect(voucher!.text).toContain('saldrá cuando llegue el pago');
  expect(voucher!.text).not.toContain('certificado');

  await backend.sql(
    `with earlier as (
       update presents set send_at = now() - interval '2 days', photo_price = 9000 where recipient_email = $1
       returning donation_id)
     update donations set tree_price = 5000 where id in (select donation_id from earlier)`,
    [recipientEmail],
  );
  expect(await backend.mailTo(recipientEmail)).toEqual([]);
  await world.stripe.settle(gift.checkoutId);

  const overdue = await backend.sql(`select deployment_health() #> '{overdue,send-mail}' as mail`);
  expect(overdue).toEqual([{ mail: 0 }]);
  expect(await backend.mailTo(recipientEmail)).toHaveLength(1);
  const { code } = await presentOf(world, gift);
  expect(await world.refusalOf('start', spending(code!, 1))).toMatchObject({
    error: 'price_changed',
    prices: { tree: 5000, photo: 9000 },
  });
});

test('a wrong amount makes no code', async ({ world, backend }) => {
  const order = orderOf();
  const gift = await world.start(order);
  await backend.sql('update donations set amount = 2 * amount where receipt_token = $1', [gift.receiptToken]);
  await world.pay(gift);
  expect(await world.receipt(gift)).toMatchObject({ status: 'review', present: { code: null } });
  expect(await backend.mailTo(order.present.recipientEmail)).toEqual([]);
});

test('the longest texts and the last day are kept, and anything beyond is refused', async ({ world }) => {
  const longest = {
    recipientName: 'ñ'.repeat(RECIPIENT_NAME_MAX_LENGTH),
    message: '👩‍👩‍👧'.repeat(PRESENT_MESSAGE_MAX_LENGTH),
    sendOn: inDays(364),
  };
  expect(await presentOf(world, await world.start(orderOf(longest)))).toMatchObject(longest);

  for (const [field, typed, problem] of [
    ['recipientName', ' ', 'tooShort'],
    ['recipientName', `${longest.recipientName}a`, 'tooLong'],
    ['message', `${longest.message}a`, 'tooLong'],
    ['recipientEmail', 'lupita@', 'invalid'],
    ['sendOn', inDays(-2), 'past'],
    ['sendOn', inDays(368), 'tooFar'],
    ['sendOn', '2031-02-30', 'invalid'],
  ] as const) {
    expect(await world.refusalOf('start', formOf(orderOf({ [field]: typed })))).toEqual({
      error: 'invalid',
      fields: { [`present.${field}`]: problem },
    });
  }
  const giftCode = await world.newGiftCode(100_000);
  for (const [changes, error] of [
    [{ method: 'gift', giftCode }, 'method_unavailable'],
    [{ pledge: { kind: 'monthly', amount: 3500 } }, 'invalid'],
    [{ shownPrice: 3000 }, 'price_changed'],
  ] as const) {
    expect(await world.refusalOf('start', formOf({ ...orderOf(), ...changes }))).toMatchObject({ error });
  }
});

test('a form that is sent twice is one present, and its key fits no other recipient', async ({ world }) => {
  const gift = await world.start(orderOf());
  expect((await world.start(gift.form)).receiptToken).toBe(gift.receiptToken);
  expect(await world.refusalOf('start', { ...gift.form, ...orderOf() })).toMatchObject({
    error: 'key_spent',
  });
});

test('an expired present leads back to its own form, and only the same present replaces it', async ({
  world,
  backend,
}) => {
  const lapsed = await world.start(orderOf());
  const { donor, pledge, present } = lapsed.form;
  await world.stripe.pay(lapsed.checkoutId, 'oxxo');
  const ownTrees = await world.donate({ donor, pledge, replaces: lapsed.receiptToken });
  expect((await world.receipt(ownTrees)).treeCount).toBe(10);
  await buy(world, {}, { donor });

  await world.stripe.lapse(lapsed.checkoutId);
  expect(await world.receipt(lapsed)).toMatchObject({ status: 'expired', replacement: null });
  expect((await backend.mailTo(donor.email)).at(-1)!.text).toContain(`/regalar#t=${lapsed.receiptToken}`);

  const again = await buy(world, present, { donor, replaces: lapsed.receiptToken });
  expect((await world.receipt(lapsed)).replacement).toEqual({ receiptToken: again.receiptToken });
});
