import fc from 'fast-check';
import {
  balanceOf,
  brokenInvariants,
  buy,
  expect,
  inDays,
  orderOf,
  presentOf,
  PRICE,
  reachTheDay,
  spending,
  test,
} from './support.ts';

test('a refund before the day corrects the e-mail, a whole one stops it, and a failed one brings it back', async ({
  world,
  backend,
}) => {
  const gift = await buy(world, { sendOn: inDays(30) });
  await world.stripe.refund(gift.checkoutId, { centavos: 4 * PRICE });
  expect((await backend.mailTo(gift.form.donor.email)).at(-1)!.text).toContain('alcanza para 6 arbolitos');

  await world.stripe.refund(gift.checkoutId);
  await reachTheDay(backend, gift.recipient);
  expect(await backend.mailTo(gift.recipient)).toEqual([]);
  expect(await world.receipt(gift)).toMatchObject({ status: 'refunded', present: { delivery: 'stopped' } });

  await world.stripe.failRefund(gift.checkoutId);
  await world.stripe.refund(gift.checkoutId, { centavos: PRICE });
  expect(await backend.mailTo(gift.recipient)).toMatchObject([{ subject: 'Ana Ruiz te regala 5 arbolitos' }]);
});

test('a lost dispute empties the code, leaves its trees and flags the payment', async ({
  world,
  backend,
}) => {
  const gift = await buy(world, {}, { method: 'paypal' });
  const use = await world.start(spending(gift.code, 4));
  await world.paypal.dispute(gift.checkoutId);
  await world.paypal.closeDispute(gift.checkoutId, 'lost');

  expect(await balanceOf(backend, gift.code)).toBe(0);
  expect((await world.receipt(use)).treeCount).toBe(4);
  expect(await presentOf(world, gift)).toMatchObject({ shortfall: 4 * PRICE });
  expect((await world.books(gift)).attention).toEqual(['planted_trees_voided']);
});

test('cash that staff give back by hand leaves the code, and returns when they take that back', async ({
  world,
  backend,
  desk,
}) => {
  const gift = await world.start(orderOf());
  await world.stripe.pay(gift.checkoutId, 'oxxo');
  await world.stripe.settle(gift.checkoutId);
  const [sale] = (await desk.donations.list({ search: gift.form.donor.email })).items;
  const { id } = sale!.payments[0]!;

  await desk.donations.setRepayment!(id, { amount: 3 * PRICE, repaidOn: inDays(0) });
  await world.reconcile(gift);
  expect(await desk.giftCodes.batch!(sale!.batchId!)).toMatchObject({
    takenBack: 3 * PRICE,
    present: { recipientName: 'Lupita', treesLeft: 7 },
  });
  expect(await balanceOf(backend, sale!.present!.code!)).toBe(7 * PRICE);
  await desk.donations.setRepayment!(id, { amount: 0, repaidOn: null });
  expect(await balanceOf(backend, sale!.present!.code!)).toBe(10 * PRICE);
  expect((await world.books(gift)).attention).toEqual([]);
});

test('the invariants notice a refund that did not reach its code', async ({ world, backend }) => {
  const gift = await buy(world);
  await world.stripe.refund(gift.checkoutId, { centavos: PRICE });
  const setRefunded = (centavos: number) =>
    backend.sql('update gift_codes set refunded = $2 where code = $1', [gift.code, centavos]);
  await setRefunded(0);
  expect(await brokenInvariants(backend)).toMatchObject([{ invariant: 'present_codes' }]);
  await setRefunded(PRICE);
  expect(await brokenInvariants(backend)).toEqual([]);
});

const step = fc.oneof(
  fc.record({ act: fc.constant('spend' as const), trees: fc.integer({ min: 1, max: 7 }) }),
  fc.record({ act: fc.constant('refund' as const), centavos: fc.constantFrom(100, 7_000, 20_000, 35_000) }),
  fc.record({ act: fc.constantFrom('failRefund' as const, 'cancelGift' as const) }),
);

/** The two ways out of a refund that was larger than the balance. */
const overdrawn = (
  act: 'failRefund' | 'cancelGift',
): (typeof step extends fc.Arbitrary<infer Step> ? Step : never)[] => [
  { act: 'spend', trees: 7 },
  { act: 'refund', centavos: 20_000 },
  { act },
];

test('after any spendings, refunds, failed refunds and cancelled gifts, a code holds what is paid and unspent', async ({
  world,
  backend,
  desk,
}) => {
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 5, maxLength: 8 }), async (steps) => {
      const gift = await buy(world, { sendOn: inDays(30) });
      const refunds: number[] = [];
      const uses: { email: string; centavos: number }[] = [];
      const paid = () => refunds.reduce((left, centavos) => left - centavos, 10 * PRICE);
      const unspent = () => uses.reduce((left, { centavos }) => left - centavos, paid());

      for (const next of steps) {
        const before = unspent();
        if (next.act === 'spend') {
          const form = spending(gift.code, next.trees);
          const centavos = next.trees * PRICE;
          const { ok } = await backend.callFunction('donations/start', form);
          expect(ok).toBe(centavos <= before);
          if (ok) uses.push({ email: form.donor.email, centavos });
        } else if (next.act === 'refund' && paid() > 0) {
          refunds.push(Math.min(next.centavos, paid()));
          await world.stripe.refund(gift.checkoutId, { centavos: refunds.at(-1) });
          const isFlagged = (await world.books(gift)).attention.includes('planted_trees_voided');
          if (unspent() < 0) expect(isFlagged).toBe(true);
        } else if (next.act === 'failRefund' && refunds.pop()) {
          await world.stripe.failRefund(gift.checkoutId);
        } else if (next.act === 'cancelGift' && uses.length > 0) {
          const [use] = (await desk.donations.list({ search: uses.shift()!.email })).items;
          await desk.donations.cancel(use!.id);
        }

        const balance = Math.max(unspent(), 0);
        const treesLeft = Math.floor(balance / PRICE);
        expect(await balanceOf(backend, gift.code)).toBe(balance);
        expect(await presentOf(world, gift)).toMatchObject({ treesLeft, shortfall: balance - unspent() });
        expect(
          await backend.sql(`select payload -> 'treeCount' as trees from outbox where recipient = $1`, [
            gift.recipient,
          ]),
        ).toEqual(treesLeft > 0 ? [{ trees: treesLeft }] : []);
      }
    }),
    {
      seed: 14,
      numRuns: 12,
      endOnFailure: true,
      examples: [[overdrawn('failRefund')], [overdrawn('cancelGift')]],
    },
  );
  expect(await brokenInvariants(backend)).toEqual([]);
});
