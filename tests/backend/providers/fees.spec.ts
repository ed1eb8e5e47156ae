import { balanceTransactions } from '@arbolitos/local/stripe/balance.ts';
import { expect, test } from './rig.ts';

const GIFT = { amount: 100_000 };

test("Stripe's balance has each movement, with the fees that the docs state", async ({ rig }) => {
  const { stripe } = rig.controls;
  await stripe.setClock('2026-01-10T18:00:00Z');
  const { id, read } = await rig.paid('stripe', GIFT);
  await stripe.refund(id, { centavos: 10_000 });
  await stripe.failRefund(id);
  await stripe.dispute(id);
  await stripe.closeDispute(id, 'won');

  const balance = balanceTransactions(await stripe.list());
  expect(balance.map((each) => `${each.reporting_category} ${each.amount} ${each.fee} ${each.net}`)).toEqual([
    'charge 100000 4524 95476',
    'refund -10000 0 -10000',
    'refund_failure 10000 0 10000',
    'dispute -100000 17400 -117400',
    'dispute_reversal 100000 0 100000',
  ]);
  const payment = (await read()).payments[0]!;
  expect([payment, ...payment.reversals!].map((each) => each.balanceTransactionId)).toEqual(
    balance.slice(0, 4).map((each) => each.id),
  );
});

test('a dispute that was lost so long ago that Stripe lists no event has no day', async ({ rig }) => {
  const { id, read } = await rig.paid('stripe');
  await rig.controls.stripe.dispute(id);
  await rig.controls.stripe.closeDispute(id, 'lost');
  rig.tampering.reply = ({ url }) =>
    url.pathname.endsWith('/events')
      ? Response.json({ object: 'list', data: [], has_more: false })
      : undefined;
  expect((await read()).payments[0]!.reversals).toMatchObject([
    { kind: 'dispute_fee' },
    { kind: 'lost_dispute', amount: 10_500, at: null },
  ]);
});

test("PayPal's fee is unknown in another currency, and a refund that names none gave none back", async ({
  rig,
}) => {
  const { id, read } = await rig.paid('paypal', GIFT);
  await rig.controls.paypal.refund(id);
  expect((await read()).payments).toMatchObject([{ fee: 5_046, reversals: [{ fee: -4_582 }] }]);

  rig.tampering.reply = ({ url, reply }) => {
    if (!url.pathname.endsWith(id)) return undefined;
    const order = JSON.parse(reply);
    const { captures, refunds } = order.purchase_units[0].payments;
    captures[0].seller_receivable_breakdown.paypal_fee.currency_code = 'USD';
    delete refunds[0].seller_payable_breakdown.paypal_fee;
    return Response.json(order);
  };
  expect((await read()).payments).toMatchObject([{ fee: null, reversals: [{ fee: 0 }] }]);
});

for (const [name, calls] of [
  ['stripe', 3],
  ['paypal', 2],
] as const) {
  test(`${name}: renewals take any date, and their fees cost no further call`, async ({ rig }) => {
    const controls = rig.controls[name];
    const { id, read } = await rig.paid(name, { kind: 'monthly' });
    const years = ['2020', '2090'];
    for (const year of years) {
      await controls.setClock(`${year}-06-01T18:00:00Z`);
      await controls.renew(id);
    }
    await expect(controls.setClock('last month')).rejects.toThrow('not an instant');

    const before = rig.exchanges.length;
    const { payments } = await read();
    expect(rig.exchanges.length - before).toBe(calls);
    expect(payments.map(({ paidAt }) => paidAt.slice(0, 4))).toEqual(expect.arrayContaining(years));
    expect(payments.map(({ fee }) => fee)).toEqual(Array(3).fill(name === 'stripe' ? 786 : 945));
  });
}
