// Each gift is of $105, in 2007. Its fees are worked out by hand from the table in docs/providers.md.
import fc from 'fast-check';
import { expect, test } from '../desk/support.ts';
import type { Gift, World } from '../donations/support.ts';
import { asBeforeTheLedger, linesOf, on, rereadNow } from './lines.ts';

const MONTHLY = { pledge: { kind: 'monthly', amount: 10_500 } } as const;
const FEES = {
  stripe: { payment: 786, backOf35: 0, backOf10: 0 },
  paypal: { payment: 945, backOf35: 160, backOf10: 46 },
};

const paymentIdOf = async ({ backend }: World, gift: Gift): Promise<string> => {
  const [payment] = await backend.sql<{ id: string }>(
    'select payments.id from payments join donations on donations.id = donation_id where receipt_token = $1',
    [gift.receiptToken],
  );
  return payment!.id;
};

for (const method of ['stripe', 'paypal'] as const) {
  const fees = FEES[method];
  const paid = `2007-01-10 payment 10500 ${fees.payment}`;
  const disputeFee = (day: string) => (method === 'stripe' ? [`${day} dispute_fee 0 17400`] : []);

  for (const [kind, pledge] of Object.entries({ single: {}, monthly: MONTHLY })) {
    test(`${method}, ${kind}: each refund, failure and dispute is a line of its own day`, async ({
      world,
    }) => {
      await on(world, method, '2007-01-10');
      const gift = await world.donate({ method, ...pledge });
      const id = gift.checkoutId;
      await (await on(world, method, '2007-02-03')).refund(id, { centavos: 3_500 });
      await (await on(world, method, '2007-03-04')).refund(id, { centavos: 1_000 });
      await (await on(world, method, '2007-04-05')).failRefund(id);
      await (await on(world, method, '2007-05-06')).dispute(id);
      await (await on(world, method, '2007-06-07')).closeDispute(id, 'lost');

      expect(await linesOf(world, gift)).toEqual([
        paid,
        `2007-02-03 refund -3500 ${-fees.backOf35}`,
        `2007-03-04 refund -1000 ${-fees.backOf10}`,
        `2007-04-05 refund_failed 1000 ${fees.backOf10}`,
        ...disputeFee('2007-05-06'),
        '2007-06-07 lost_dispute -7000 0',
      ]);
      expect(await linesOf(world, gift, { voided: true })).toEqual([]);
    });

    test(`${method}, ${kind}: a fee that is not stated is unknown until it is`, async ({ world }) => {
      const provider = await on(world, method, '2007-01-10');
      const gift = await world.start({ method, ...pledge });
      await provider.delayFees(gift.checkoutId);
      await world.pay(gift);
      await rereadNow(world, gift);
      expect(await linesOf(world, gift)).toEqual(['2007-01-10 payment 10500 unknown']);

      await provider.stateFees(gift.checkoutId);
      // Stripe sends an event, and PayPal has none for this.
      if (method === 'paypal') await rereadNow(world, gift);
      expect(await linesOf(world, gift)).toEqual([paid]);
      expect(await rereadNow(world, gift)).toEqual({ checked: 0, failed: 0 });
    });
  }

  test(`${method}: a dispute that is won leaves only its fee, on the day that it opened`, async ({
    world,
  }) => {
    await on(world, method, '2007-01-10');
    const gift = await world.donate({ method });
    await (await on(world, method, '2007-02-03')).dispute(gift.checkoutId);
    const whileOpen = await linesOf(world, gift);
    await (await on(world, method, '2007-03-04')).closeDispute(gift.checkoutId, 'won');
    expect(whileOpen).toEqual([paid, ...disputeFee('2007-02-03')]);
    expect(await linesOf(world, gift)).toEqual(whileOpen);
  });

  test(`${method}: a renewal has its own fee, and Mexico City's midnight ends the month`, async ({
    world,
  }) => {
    const provider = await on(world, method, '2007-01-10');
    const gift = await world.donate({ method, ...MONTHLY });
    await provider.setClock('2007-03-01T05:59:59Z');
    await provider.renew(gift.checkoutId);
    await provider.setClock('2007-03-01T06:00:00Z');
    await provider.refund(gift.checkoutId, { payment: 0, centavos: 3_500 });
    expect(await linesOf(world, gift)).toEqual([
      paid,
      `2007-02-28 payment 10500 ${fees.payment}`,
      `2007-03-01 refund -3500 ${-fees.backOf35}`,
    ]);
  });

  test(`${method}: whichever events come late, twice or never, no line moves and the same lines result`, async ({
    world,
  }) => {
    const step = fc.record({
      act: fc.constantFrom('refund', 'refund', 'failRefund'),
      deliveries: fc.array(fc.nat(), { maxLength: 2 }),
    });
    const story = fc.record({ monthly: fc.boolean(), steps: fc.array(step, { minLength: 2, maxLength: 4 }) });
    await fc.assert(
      fc.asyncProperty(story, async ({ monthly, steps }) => {
        const provider = await on(world, method, '2007-01-10');
        const gift = await world.donate({ method, ...(monthly && MONTHLY) });
        await provider.holdWebhooks();
        const expected = [paid];
        let seen: string[] = [];
        for (const [index, { act, deliveries }] of steps.entries()) {
          const day = `2007-0${index + 2}-10`;
          await on(world, method, day);
          if (act === 'failRefund' && expected.at(-1)!.includes('refund ')) {
            await provider.failRefund(gift.checkoutId);
            expected.push(`${day} refund_failed 1000 ${fees.backOf10}`);
          } else {
            await provider.refund(gift.checkoutId, { centavos: 1_000 });
            expected.push(`${day} refund -1000 ${-fees.backOf10}`);
          }
          const held = await provider.heldWebhooks();
          await Promise.all(deliveries.map((pick) => provider.deliverWebhook(held[pick % held.length]!.id)));
          const lines = await linesOf(world, gift);
          expect(lines).toEqual(expect.arrayContaining(seen));
          seen = lines;
        }
        for (const { id } of (await provider.heldWebhooks()).reverse()) await provider.deliverWebhook(id);
        await provider.dropWebhooks();
        expect(await linesOf(world, gift)).toEqual(expected);
        expect(await linesOf(world, gift, { voided: true })).toEqual([]);
      }),
      { seed: 2019, numRuns: 6 },
    );
  });
}

test('OXXO and SPEI have fees of their own, and are dated when the money arrives', async ({ world }) => {
  for (const [channel, fee] of [
    ['oxxo', 835],
    ['spei', 812],
  ] as const) {
    const gift = await world.start();
    await (await on(world, 'stripe', '2007-01-30')).pay(gift.checkoutId, channel);
    await (await on(world, 'stripe', '2007-02-02')).settle(gift.checkoutId);
    expect(await linesOf(world, gift)).toEqual([`2007-02-02 payment 10500 ${fee}`]);
  }
});

test('a fee in another currency than its payment is unknown', async ({ world }) => {
  const stripe = await on(world, 'stripe', '2007-01-10');
  const gift = await world.start();
  await stripe.alter(gift.checkoutId, { currency: 'USD' });
  await world.pay(gift);
  expect(await linesOf(world, gift)).toEqual(['2007-01-10 payment 10500 unknown']);
});

test('money that staff repay and money that Stripe refunds are separate lines', async ({ world, desk }) => {
  const stripe = await on(world, 'stripe', '2007-01-10');
  const gift = await world.start();
  await stripe.pay(gift.checkoutId, 'spei');
  await stripe.settle(gift.checkoutId);
  await desk.donations.setRepayment!(await paymentIdOf(world, gift), {
    amount: 7_000,
    repaidOn: '2007-02-03',
  });
  // Together they are more than was paid, and both have left.
  await (await on(world, 'stripe', '2007-03-04')).refund(gift.checkoutId, { centavos: 7_000 });
  await (await on(world, 'stripe', '2007-04-05')).refund(gift.checkoutId, { centavos: 1_000 });
  await (await on(world, 'stripe', '2007-05-06')).failRefund(gift.checkoutId);
  expect(await linesOf(world, gift)).toEqual([
    '2007-01-10 payment 10500 812',
    '2007-02-03 repayment -7000 0',
    '2007-03-04 refund -7000 0',
    '2007-04-05 refund -1000 0',
    '2007-05-06 refund_failed 1000 0',
  ]);
  expect(await world.books(gift)).toMatchObject({ payments: [0] });

  // The repayment was Stripe's refund, recorded twice. Taking it back does not undo the refund.
  const undone = await desk.donations.setRepayment!(await paymentIdOf(world, gift), {
    amount: 0,
    repaidOn: null,
  });
  expect(undone).toMatchObject({ received: 3_500, treeCount: 1 });
});

test('a payment that is refunded and then lost in a dispute has left twice', async ({ world }) => {
  await on(world, 'stripe', '2007-01-10');
  const gift = await world.donate();
  await (await on(world, 'stripe', '2007-02-03')).refund(gift.checkoutId);
  await (await on(world, 'stripe', '2007-03-04')).dispute(gift.checkoutId);
  await (await on(world, 'stripe', '2007-04-05')).closeDispute(gift.checkoutId, 'lost');
  expect((await linesOf(world, gift)).slice(1)).toEqual([
    '2007-02-03 refund -10500 0',
    '2007-03-04 dispute_fee 0 17400',
    '2007-04-05 lost_dispute -10500 0',
  ]);
});

test.describe('a provider that says too little', () => {
  const named = (id: string, amount: number, day: string | null, kind = 'refund') => ({
    id,
    kind,
    amount,
    at: day && `${day}T18:00:00Z`,
    fee: 0,
  });

  /** No stand-in is this vague, so the states are applied as a client would hand them over. */
  async function vagueGift(world: World, { guessedInJanuary = 0 } = {}) {
    const paypal = await on(world, 'paypal', '2007-01-10');
    const gift = await world.donate({ method: 'paypal' });
    if (guessedInJanuary) {
      await paypal.refund(gift.checkoutId, { centavos: guessedInJanuary });
      await asBeforeTheLedger(world, gift);
    }
    const tell = async (net: number, ...reversals: object[]): Promise<string[]> => {
      await world.backend.sql(
        `select apply_provider_state(donations.id, revision, jsonb_build_object('checkout', 'complete', 'payments',
           jsonb_build_array($2::jsonb || jsonb_build_object('id', provider_payment_id))))
         from donations join payments on donation_id = donations.id where receipt_token = $1`,
        [gift.receiptToken, { net, reversals }],
      );
      return (await linesOf(world, gift)).slice(1);
    };
    return { tell, voided: () => linesOf(world, gift, { voided: true }) };
  }

  test('a line with a guessed day is written anew on its true one', async ({ world }) => {
    const { tell, voided } = await vagueGift(world);
    expect(await tell(7_000)).toEqual(['today? refund -3500 unknown']);
    expect(await tell(7_000, named('A', 3_500, null))).toEqual(['today? refund -3500 0']);
    expect(await tell(7_000, named('A', 3_500, '2007-02-03'))).toEqual(['2007-02-03 refund -3500 0']);
    expect(await tell(7_000, named('A', 3_500, null))).toEqual(['2007-02-03 refund -3500 0']);
    expect(await voided()).toEqual(['today? refund -3500 0']);
  });

  test('a chargeback that first passes for a refund is one line, and stays a chargeback', async ({
    world,
  }) => {
    const { tell, voided } = await vagueGift(world);
    await tell(0, named('A', 10_500, '2007-02-03'));
    await tell(0, named('A', 10_500, '2007-02-03', 'lost_dispute'));
    expect(await tell(0, named('A', 10_500, '2007-02-03'))).toEqual(['2007-02-03 lost_dispute -10500 0']);
    expect(await voided()).toEqual([]);
  });

  test('later refunds, named or not, leave an old guess where it is', async ({ world }) => {
    const { tell, voided } = await vagueGift(world, { guessedInJanuary: 3_500 });
    expect(await tell(2_500, named('B', 3_500, '2007-03-04'))).toEqual([
      '2007-01-10? refund -3500 unknown',
      '2007-03-04 refund -3500 0',
      'today? refund -1000 unknown',
    ]);
    expect(await voided()).toEqual([]);
  });

  test('what is still undated of a guess that is partly explained keeps the guessed day', async ({
    world,
  }) => {
    const { tell } = await vagueGift(world, { guessedInJanuary: 7_000 });
    expect(
      await tell(3_500, named('A', 1_000, '2007-02-03'), named('B', 2_000, null, 'lost_dispute')),
    ).toEqual([
      '2007-01-10? lost_dispute -2000 0',
      '2007-01-10? refund -4000 unknown',
      '2007-02-03 refund -1000 0',
    ]);
  });

  test('a guessed refund and its guessed failure give way only to their true lines', async ({ world }) => {
    const { tell } = await vagueGift(world, { guessedInJanuary: 3_500 });
    await tell(10_500);
    const other = named('B', 1_000, '2007-04-05');
    expect(await tell(9_500, other)).toEqual([
      '2007-01-10? refund -3500 unknown',
      '2007-04-05 refund -1000 0',
      'today? refund_failed 3500 unknown',
    ]);
    expect(
      await tell(
        9_500,
        other,
        named('A', 3_500, '2007-02-03'),
        named('A', 3_500, '2007-03-04', 'refund_failed'),
      ),
    ).toEqual(['2007-02-03 refund -3500 0', '2007-03-04 refund_failed 3500 0', '2007-04-05 refund -1000 0']);
  });
});
