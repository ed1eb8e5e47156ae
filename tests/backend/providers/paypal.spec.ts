import { expect, test } from './rig.ts';

test('an approved order moves no money until it may be captured', async ({ rig }) => {
  const { id, read } = await rig.start('paypal');
  const returnUrl = await rig.controls.paypal.approve(id);
  expect(returnUrl).toBe(`http://127.0.0.1:1/gracias?token=${id}&PayerID=STANDINPAYER#t=abc`);
  expect(await read({ capture: false })).toMatchObject({ checkout: 'open', payments: [] });

  const states = await Promise.all([read(), read(), read()]);
  expect(states).toMatchObject(Array(3).fill({ checkout: 'complete' }));
  expect(await rig.controls.paypal.list()).toMatchObject([{ payments: [{ state: 'paid' }] }]);
});

for (const kind of ['tree', 'monthly'] as const) {
  test(`${kind}: a declined or pending charge is no payment`, async ({ rig }) => {
    const [declined, pending] = [await rig.start('paypal', { kind }), await rig.start('paypal', { kind })];
    await rig.controls.paypal.approve(declined.id, 'declined');
    await rig.controls.paypal.approve(pending.id, 'pending');
    expect(await declined.read()).toMatchObject({ checkout: 'failed', payments: [] });
    expect(await pending.read()).toMatchObject({ checkout: 'waiting', payments: [] });
    await rig.controls.paypal.settle(pending.id);
    expect(await pending.read()).toMatchObject({ checkout: 'complete', payments: [{ net: 10_500 }] });
  });
}

test('after a declined card the same order can be paid with another', async ({ rig }) => {
  const { id, read } = await rig.start('paypal');
  await rig.controls.paypal.approve(id, 'instrument-declined');
  expect(await read()).toMatchObject({ checkout: 'open', payments: [] });
  await rig.controls.paypal.approve(id);
  expect((await read()).checkout).toBe('complete');
});

test('counts a sale that its event announces before the list shows it', async ({ rig }) => {
  const { read } = await rig.paid('paypal', { kind: 'monthly' });
  const { payments } = await read();
  rig.tampering.reply = ({ url }) => (url.pathname.endsWith('/transactions') ? Response.json({}) : undefined);
  const event = rig.events.find((each) => each?.type === 'PAYMENT.SALE.COMPLETED')!;
  expect((await read()).checkout).toBe('waiting');
  expect((await read({ event })).payments).toEqual([{ ...payments[0], fee: null }]);
});

test("adds up a sale's refunds over several pages of events, and never guesses", async ({ rig }) => {
  const { id, read } = await rig.paid('paypal', { kind: 'monthly' });
  await rig.controls.paypal.holdWebhooks();
  for (let count = 0; count < 21; count++) await rig.controls.paypal.refund(id, { centavos: 100 });
  expect((await read()).payments).toMatchObject([{ net: 8_400 }]);

  rig.tampering.reply = ({ url }) =>
    url.pathname.endsWith('-events') ? Response.json({ events: [] }) : undefined;
  expect(await read()).toMatchObject({ checkout: 'complete', payments: [] });
});

test('keeps its access token until PayPal refuses it', async ({ rig }) => {
  const tokenRequests = () => rig.exchanges.filter(({ url }) => url.pathname.endsWith('/token')).length;
  const { read } = await rig.start('paypal');
  await read();
  expect(tokenRequests()).toBe(1);

  rig.tampering.reply = () => (tokenRequests() === 1 ? Response.json({}, { status: 401 }) : undefined);
  expect((await read()).checkout).toBe('open');
  expect(tokenRequests()).toBe(2);
});

test('a list that lags behind a refund does not undo it', async ({ rig }) => {
  const { id, read } = await rig.paid('paypal', { kind: 'monthly' });
  const stale = rig.exchanges.findLast(({ url }) => url.pathname.endsWith('/transactions'))!;
  rig.tampering.reply = ({ url }) =>
    url.pathname === stale.url.pathname ? new Response(stale.reply) : undefined;
  await rig.controls.paypal.refund(id);
  const event = rig.events.at(-1)!;
  expect((await read({ event })).payments).toMatchObject([{ net: 0 }]);
  expect((await read({ knownRefunds: new Map([[event.paymentId!, []]]) })).payments).toMatchObject([
    { net: 0 },
  ]);
});

test('a refund still counts after its event has left the list', async ({ rig }) => {
  const { id, read } = await rig.paid('paypal', { kind: 'monthly' });
  await rig.controls.paypal.refund(id, { centavos: 7_000 });
  const [payment] = (await read()).payments;
  await rig.controls.paypal.refund(id, { centavos: 500 });

  rig.tampering.reply = ({ url, reply }) =>
    url.pathname.endsWith('-events')
      ? Response.json({ events: JSON.parse(reply).events.slice(0, 1) })
      : undefined;
  const knownRefunds = new Map([[payment!.id, payment!.refundIds!]]);
  expect((await read({ knownRefunds })).payments).toMatchObject([{ net: 3_000 }]);
});

test('a missed month is not added to the next, and is known before PayPal counts it', async ({ rig }) => {
  const { id, read } = await rig.paid('paypal', { kind: 'monthly' });
  const start = rig.exchanges.find(({ url }) => url.pathname.endsWith('/subscriptions'))!;
  expect(JSON.parse(start.request).plan.payment_preferences).toEqual({ auto_bill_outstanding: false });

  await rig.controls.paypal.failRenewal(id);
  await read();
  const counted = rig.exchanges.findLast(({ url }) => url.pathname.endsWith(id))!;
  const uncounted = counted.reply.replace('"failed_payments_count":1', '"failed_payments_count":0');
  expect(uncounted).not.toBe(counted.reply);
  rig.tampering.reply = ({ url }) => (url.pathname.endsWith(id) ? new Response(uncounted) : undefined);
  expect((await read()).subscription).toMatchObject({ status: 'past_due' });
});

test('a transaction with no status counts only when something else says that it was paid', async ({
  rig,
}) => {
  const { paypal } = rig.controls;
  const { id, read } = await rig.start('paypal', { kind: 'monthly' });
  await paypal.omitStatus(id);
  await paypal.approve(id, 'pending');
  expect(await read()).toMatchObject({
    checkout: 'waiting',
    payments: [],
    subscription: { status: 'active' },
  });

  await paypal.settle(id);
  const event = rig.events.at(-1)!;
  await paypal.failRenewal(id);
  const first = { id: event.paymentId, net: 10_500 };
  expect(await read()).toMatchObject({ checkout: 'complete', payments: [first] });

  await paypal.renew(id);
  await paypal.refund(id, { centavos: 3_500 });
  expect((await read()).payments).toMatchObject([{ net: 7_000 }]);
  expect((await read({ event })).payments).toMatchObject([first, { net: 7_000 }]);
});

test('a capture with no status is awaited, and never taken for paid or declined', async ({ rig }) => {
  const { id, read } = await rig.start('paypal');
  await rig.controls.paypal.omitStatus(id);
  await rig.controls.paypal.approve(id);
  expect(await read()).toMatchObject({ checkout: 'waiting', payments: [] });
});
