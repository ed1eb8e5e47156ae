import { readWhole } from '@arbolitos/desk/port/list.ts';
import type { PayoutLine } from '@arbolitos/desk/port/payouts.ts';
import type { TestBackend } from '../../support/backend.ts';
import { test as base, expect, refusal, type WholeDesk } from '../desk/support.ts';

/** Three trees by card: 3.6% and $3, with IVA. */
const GROSS = 10_500;
const FEE = 786;
const NET = GROSS - FEE;

const test = base.extend<{ payouts: WholeDesk['payouts'] }>({
  payouts: async ({ desk, world: { stripe } }, use) => {
    // What other tests left in the balance.
    await stripe.addToBalance('fee', 1);
    await stripe.payOut();
    await use(desk.payouts);
    await stripe.setClock(null);
  },
});

const linesOf = (payouts: WholeDesk['payouts'], payoutId: string): Promise<PayoutLine[]> =>
  readWhole(payouts.lines, { filter: { payoutId } });

const causesOf = async (payouts: WholeDesk['payouts'], id: string) =>
  (await linesOf(payouts, id)).flatMap(({ cause, gross }) => (cause ? [`${cause} ${gross}`] : [])).sort();

async function isDue({ sql }: TestBackend): Promise<boolean | undefined> {
  return (await sql<{ due: boolean }>('select private.are_payouts_due() as due'))[0]?.due;
}

async function anHourLater(backend: TestBackend): Promise<void> {
  await backend.sql(`update private.payout_search set due_at = now() where is_the_row`);
  await backend.sql(`update payouts set lines_due_at = now() where lines_due_at is not null`);
  for (let run = 0; run < 5 && (await isDue(backend)); run++) await backend.runJob('reconcile-donations');
}

test('a payout is explained by its movements, and is found as the bank shows it', async ({
  world,
  payouts,
}) => {
  const { stripe } = world;
  await stripe.setClock('2011-03-01T18:00:00Z');
  const before = (await payouts.overview()).unpaid;
  const large = await world.donate({ pledge: { kind: 'single', amount: 200_000 } });
  const small = await world.donate();
  await stripe.refund(small.checkoutId, { centavos: 3_500 });
  await world.donate({ method: 'paypal' });
  const amount = 200_000 - 8_700 + NET - 3_500;
  expect((await payouts.overview()).unpaid).toMatchObject({
    count: before.count + 3,
    old: before.old + 3,
    net: before.net + amount,
  });
  const unpaid = (await readWhole(payouts.unpaid)).filter(({ day }) => day === '2011-03-01');
  expect(unpaid.map(({ gross, isOld }) => [gross, isOld]).sort()).toEqual([
    [-3_500, true],
    [GROSS, true],
    [200_000, true],
  ]);
  const first = await payouts.unpaid({ size: 1 });
  expect((await payouts.unpaid({ size: 1, after: first.next! })).items).toEqual(
    (await payouts.unpaid()).items.slice(1, 2),
  );

  await stripe.setClock('2011-03-04T18:00:00Z');
  const id = await stripe.payOut();
  const payout = await payouts.get(id);
  expect(payout).toMatchObject({
    ...{ amount, status: 'paid', arrivesOn: '2011-03-04', descriptor: 'STRIPE', match: 'matches' },
    lines: { count: 3, gross: 207_000, fee: 8_700 + FEE, unmatched: 0 },
  });
  const emails = (await linesOf(payouts, id)).map(({ movement }) => movement?.email);
  expect(emails.sort()).toEqual([large, small, small].map(({ form }) => form.donor.email).sort());
  expect((await payouts.overview()).unpaid).toEqual(before);

  const found = async (search: string, filter = {}) =>
    (await payouts.list({ search, filter })).items.some((each) => each.id === id);
  for (const search of [
    '1975.14',
    '$1,975.14 MXN',
    '+1 975,14',
    '1,975.14 CR',
    id,
    payout.bankReference!.slice(4),
  ])
    expect(await found(search), search).toBe(true);
  for (const search of ['1975.15', '197514', '%', "'"]) expect(await found(search), search).toBe(false);
  expect(await found('', { from: '2011-03-04', to: '2011-03-04', match: 'matches' })).toBe(true);
  for (const filter of [{ from: '2011-03-05' }, { to: '2011-03-03' }, { match: 'differs' }])
    expect(await found(id, filter)).toBe(false);
  expect(await refusal(payouts.get('po_nothing'))).toBe('not_found');
});

test('each line that does not match comes first, with its cause', async ({ world, backend, payouts }) => {
  const { stripe } = world;
  const [won, lost, otherFee, dollars] = [
    await world.donate(),
    await world.donate(),
    await world.donate(),
    await world.start(),
  ];
  await stripe.alter(dollars.checkoutId, { centavos: 1_000, currency: 'USD' });
  await world.pay(dollars);
  for (const { checkoutId } of [won, lost]) await stripe.dispute(checkoutId);
  await stripe.closeDispute(won.checkoutId, 'won');
  await backend.sql(
    `update movements set fee = 1 where payment_id = (
       select payments.id from payments join donations on donations.id = donation_id where email = $1)`,
    [otherFee.form.donor.email],
  );
  await stripe.addToBalance('charge', 51_234);
  await stripe.addToBalance('fee', 1_160);
  const id = await stripe.payOut();
  const lasting = [
    ...[`dispute_held ${-GROSS}`, `dispute_returned ${GROSS}`, 'other_amount 20000', `other_fee ${GROSS}`],
    ...['outside_charge 51234', 'stripe_fee -1160'],
  ];
  expect(await causesOf(payouts, id)).toEqual([`dispute_held ${-GROSS}`, ...lasting]);

  await stripe.closeDispute(lost.checkoutId, 'lost');
  expect(await causesOf(payouts, id)).toEqual(lasting);
  expect(await payouts.get(id)).toMatchObject({ match: 'differs', lines: { count: 9, unmatched: 6 } });
  const lines = await linesOf(payouts, id);
  expect(lines.map(({ cause }) => !cause)).toEqual([...Array(6).fill(false), true, true, true]);
  const { next } = await payouts.lines({ filter: { payoutId: id }, size: 5 });
  expect((await payouts.lines({ filter: { payoutId: id }, after: next! })).items).toEqual(lines.slice(5));
  expect((await payouts.lines({ filter: { payoutId: id, isMatched: true } })).items).toEqual(lines.slice(6));
});

test('a payment whose fee we learn after its payout matches by itself', async ({ world, payouts }) => {
  const { stripe } = world;
  const gift = await world.start();
  await stripe.delayFees(gift.checkoutId);
  await world.pay(gift);
  await stripe.holdWebhooks();
  await stripe.stateFees(gift.checkoutId);
  await stripe.dropWebhooks();
  const id = await stripe.payOut();
  expect(await causesOf(payouts, id)).toEqual([`not_linked_yet ${GROSS}`]);
  await world.reconcile(gift);
  expect(await payouts.get(id)).toMatchObject({ match: 'matches' });
});

test('lines that do not add up to their payout do not match', async ({ world, payouts }) => {
  await world.donate();
  const id = await world.stripe.payOut({ offBy: 1 });
  expect(await payouts.get(id)).toMatchObject({ amount: NET + 1, match: 'differs', lines: { unmatched: 0 } });
});

test('a manual payout has no lines, and the next one explains it and one that failed', async ({
  world,
  payouts,
}) => {
  const { stripe } = world;
  await world.donate();
  const failed = await stripe.payOut();
  await stripe.failPayout(failed);
  expect(await payouts.get(failed)).toMatchObject({
    status: 'failed',
    failure: expect.stringMatching(/closed/),
  });
  const manual = await stripe.payOutByHand(5_000);
  expect(await payouts.get(manual)).toMatchObject({ match: 'manual', lines: null });
  expect(await payouts.overview()).toMatchObject({ hasManualPayouts: true });

  const id = await stripe.payOut();
  expect(await payouts.get(id)).toMatchObject({ amount: NET - 5_000 });
  const causes = Object.fromEntries(
    (await linesOf(payouts, id)).map(({ sourceId, cause }) => [sourceId, cause]),
  );
  expect(causes).toEqual({ [failed]: 'failed_payout', [manual]: 'manual_payout' });
});

test('lines wait for Stripe, and events that repeat or answers that lag change nothing', async ({
  world,
  backend,
  payouts,
}) => {
  const { stripe } = world;
  await world.donate();
  const id = await stripe.payOut({ pending: true });
  expect(await payouts.get(id)).toMatchObject({ status: 'pending', match: 'unread', lines: null });

  await stripe.holdWebhooks();
  await stripe.finishPayout(id);
  const events = await stripe.heldWebhooks();
  await stripe.failRequests(100);
  expect(await stripe.deliverWebhook(events[0]!.id)).toBe(500);
  await stripe.failRequests(0);
  const answers = await Promise.all([...events, ...events].map((event) => stripe.deliverWebhook(event.id)));
  expect(answers).toEqual([200, 200, 200, 200]);
  const paid = await payouts.get(id);
  expect(paid).toMatchObject({ status: 'paid', match: 'matches', lines: { count: 1 } });

  const lagging = {
    id,
    amount: NET,
    currency: 'MXN',
    status: 'pending',
    createdAt: '2011-01-01',
    arrivesOn: '2011-01-01',
    lines: 'awaited',
  };
  await backend.sql('select store_payouts($1::text::jsonb)', [JSON.stringify([lagging])]);
  expect(await payouts.get(id)).toEqual(paid);
});

test('the first search finds every old payout, and the next a lost failure, an hour apart', async ({
  world,
  backend,
  payouts,
}) => {
  const { stripe } = world;
  await stripe.holdWebhooks();
  await stripe.setClock('2012-06-01T18:00:00Z');
  await world.donate();
  const oldest = await stripe.payOut();
  await stripe.addToBalance('charge', 1_000);
  for (let count = 0; count < 100; count++) await stripe.payOutByHand(1);
  await stripe.setClock(null);
  const recent = await stripe.payOut();
  await backend.sql('delete from private.payout_search');
  expect(await payouts.overview()).toMatchObject({ readAt: null });
  expect(await isDue(backend)).toBe(true);

  await anHourLater(backend);
  expect(await payouts.get(oldest)).toMatchObject({ amount: NET, lines: { count: 1 } });
  expect(
    await readWhole((query) => payouts.list({ ...query, size: 60 }), {
      filter: { from: '2012-06-01', to: '2012-06-01' },
    }),
  ).toHaveLength(101);
  expect(await payouts.overview()).toMatchObject({
    readAt: expect.any(String),
    isOverdue: false,
    unreadPayouts: 0,
  });
  expect(await isDue(backend)).toBe(false);

  await stripe.failPayout(recent);
  await backend.runJob('reconcile-donations');
  expect(await payouts.get(recent)).toMatchObject({ status: 'paid' });
  await backend.sql(
    `update private.payout_search set complete_at = now() - interval '1 day' where is_the_row`,
  );
  await stripe.failRequests(100);
  await anHourLater(backend);
  expect(await payouts.overview()).toMatchObject({ isOverdue: true });
  await stripe.failRequests(0);
  await anHourLater(backend);
  expect(await payouts.get(recent)).toMatchObject({ status: 'failed' });
  expect(await payouts.overview()).toMatchObject({ isOverdue: false });
});

test('a long payout is read in several runs, and shows no sum until it is whole', async ({
  world,
  backend,
  payouts,
}) => {
  await world.stripe.addToBalance('fee', 1, 1_050);
  const id = await world.stripe.payOut({ pending: true });
  await world.stripe.holdWebhooks();
  await world.stripe.finishPayout(id);
  await world.stripe.deliverWebhook((await world.stripe.heldWebhooks())[0]!.id);
  expect(await payouts.get(id)).toMatchObject({ status: 'paid', match: 'unread', lines: null });
  expect(await isDue(backend)).toBe(true);
  await backend.runJob('reconcile-donations');
  expect(await payouts.get(id)).toMatchObject({ amount: -1_050, lines: { count: 1_050, gross: -1_050 } });
});

test("the stand-in's page pays out once, however often its button is pressed", async ({
  world,
  backend,
  payouts,
}) => {
  await world.donate({ pledge: { kind: 'single', amount: 77_700 } });
  const address = `${backend.apiUrl}/local/stripe/payouts`;
  expect(await (await fetch(address)).text()).toContain('$741.07 MXN');
  const press = async () => (await fetch(address, { method: 'POST', body: 'action=payOut' })).status;
  expect([await press(), await press()]).toEqual([200, 409]);
  expect((await payouts.list({ search: '741.07' })).items).toMatchObject([{ match: 'matches' }]);
});
