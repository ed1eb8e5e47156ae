import type { DonationFilter } from '@arbolitos/desk/port/donations.ts';
import { MONTHLY_LISTS, type MonthlyGift } from '@arbolitos/desk/port/donors.ts';
import { readWhole } from '@arbolitos/desk/port/list.ts';
import { expect, test, type WholeDesk } from '../desk/support.ts';
import type { Gift } from '../donations/support.ts';

const pledge = { kind: 'monthly', amount: 10_000 } as const;

/** The lists that have this gift's donor, once for each row. */
async function placesOf(desk: WholeDesk, { form }: Gift): Promise<(MonthlyGift & { list: string })[]> {
  const found = MONTHLY_LISTS.map(async (list) => {
    const { items } = await desk.donors.monthly({ search: form.donor.email, filter: { list } });
    return items.map((gift) => ({ ...gift, list }));
  });
  return (await Promise.all(found)).flat();
}

async function expectTotalsToMatchLists({ donors }: WholeDesk): Promise<void> {
  const totals = { ...(await donors.monthlyTotals()), lapsed: await donors.lapsedTotal() };
  for (const list of MONTHLY_LISTS) {
    const gifts = await readWhole(donors.monthly, { filter: { list } });
    expect(totals[list]).toEqual({
      donors: new Set(gifts.map(({ email, id }) => email ?? id)).size,
      amount: gifts.reduce((sum, { amount }) => sum + amount, 0),
    });
  }
}

for (const method of ['stripe', 'paypal'] as const) {
  test(`a monthly gift through ${method} runs, fails, recovers and ends`, async ({ desk, world }) => {
    const gift = await world.start({ method, pledge });
    const search = gift.form.donor.email;
    const found = async (filter: DonationFilter) => (await desk.donations.list({ search, filter })).items;
    expect(await placesOf(desk, gift)).toEqual([]);

    await world.pay(gift);
    expect(await placesOf(desk, gift)).toMatchObject([{ list: 'running', amount: 10_000, stoppedAt: null }]);
    expect(await found({ status: 'paid', withoutStopped: true })).toMatchObject([
      { monthlyState: 'running' },
    ]);
    expect(await found({ monthlyState: 'failing' })).toEqual([]);

    await world[method].failRenewal(gift.checkoutId);
    const failing = await placesOf(desk, gift);
    expect(failing).toMatchObject([
      { list: 'failing', subscription: 'past_due', stoppedAt: expect.any(String) },
    ]);
    await world.reconcile(gift);
    expect(await placesOf(desk, gift)).toEqual(failing);
    expect(await found({ status: 'paid' })).toMatchObject([{ status: 'paid', monthlyState: 'failing' }]);
    expect(await found({ status: 'paid', withoutStopped: true })).toEqual([]);
    expect(await found({ monthlyState: 'failing' })).toHaveLength(1);
    await expectTotalsToMatchLists(desk);

    await world[method].renew(gift.checkoutId);
    expect(await placesOf(desk, gift)).toMatchObject([{ list: 'running', paymentCount: 2, stoppedAt: null }]);

    await world[method].endSubscription(gift.checkoutId);
    expect(await placesOf(desk, gift)).toMatchObject([{ list: 'lapsed', stoppedAt: expect.any(String) }]);
    expect(await found({ status: 'paid', withoutStopped: true })).toEqual([]);
    expect(await found({ monthlyState: 'ended' })).toHaveLength(1);
  });
}

test('a gift that its provider calls active fails when its payment is overdue', async ({
  desk,
  world,
  backend,
}) => {
  const gift = await world.donate({ pledge });
  const paidAgo = (days: number) =>
    backend.sql(
      `update payments set paid_at = now() - $2 * interval '1 day'
       where donation_id = (select id from donations where receipt_token = $1)`,
      [gift.receiptToken, days],
    );
  await paidAgo(34);
  expect(await placesOf(desk, gift)).toMatchObject([{ list: 'running' }]);
  await paidAgo(36);
  expect(await placesOf(desk, gift)).toMatchObject([
    { list: 'failing', subscription: 'active', stoppedAt: null },
  ]);
  await expectTotalsToMatchLists(desk);
  await paidAgo(0);
});

test('a donor is lapsed once, and only while no monthly gift of theirs goes on', async ({
  desk,
  world,
  backend,
}) => {
  const first = await world.donate({ pledge });
  const again = { donor: first.form.donor, pledge: { ...pledge, amount: 20_000 } };
  await world.stripe.endSubscription(first.checkoutId);

  const second = await world.start(again);
  const mark = (status: string | null) =>
    backend.sql('update donations set subscription_status = $2 where receipt_token = $1', [
      second.receiptToken,
      status,
    ]);
  // It has subscribed, and its first payment has not come.
  await mark('active');
  expect(await placesOf(desk, first)).toMatchObject([{ list: 'lapsed', amount: 10_000 }]);
  await mark(null);

  await world.pay(second);
  const third = await world.donate({ ...again, method: 'paypal' });
  const running = await placesOf(desk, first);
  expect(running).toMatchObject([{ list: 'running' }, { list: 'running' }]);
  await expectTotalsToMatchLists(desk);
  const taxDetails = {
    rfc: 'RUAA800101AB1',
    legalName: 'ANA RUIZ',
    postalCode: '06600',
    regime: '605',
    use: 'D04',
  } as const;
  await world.ask('tax-receipt', {
    ...taxDetails,
    donation: { receiptToken: third.receiptToken },
    language: 'es',
  });
  expect(await desk.donors.get(running[0]!.id)).toMatchObject({
    monthlyState: 'running',
    monthlyGifts: [
      { state: 'running', taxDetails },
      { state: 'running', taxDetails: null },
      { state: 'ended' },
    ],
  });

  await world.paypal.endSubscription(third.checkoutId);
  await world.stripe.endSubscription(second.checkoutId);
  expect(await placesOf(desk, first)).toMatchObject([{ list: 'lapsed', method: 'stripe', amount: 20_000 }]);
  await expectTotalsToMatchLists(desk);

  const before = await desk.donors.lapsedTotal();
  await desk.personalData.erase(first.form.donor.email);
  expect(await desk.donors.lapsedTotal()).toEqual({
    donors: before.donors - 1,
    amount: before.amount - 20_000,
  });
});
