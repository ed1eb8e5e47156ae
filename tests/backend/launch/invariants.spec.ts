import { PUBLISHABLE_KEY } from '@arbolitos/local/publishableKey.mjs';
import { checkInvariants } from '../../../scripts/operations/doctor/checkInvariants.ts';
import { expect, test } from '../donations/support.ts';

test('the doctor finds trees and totals that disagree with the money, and its remedy mends them', async ({
  backend,
  world,
}) => {
  const { apiUrl, secretKey, sql } = backend;
  const deployment = {
    apiUrl,
    secretKey,
    siteUrl: '',
    publishableKey: PUBLISHABLE_KEY,
    isLocal: true,
    isPublic: false,
  };
  const problems = async () => (await checkInvariants(deployment)).map(({ problem }) => problem).sort();
  const giftCode = await world.newGiftCode(10_500);
  const gift = await world.donate({ listing: { publicName: 'Ana', donorType: 'person' } });
  const { confirmationId, trees } = await world.receipt(gift);
  await world.stripe.refund(gift.checkoutId, { centavos: 7_000 });
  expect(await problems()).toEqual([]);

  await sql(`update trees set voided_at = null, planted_on = '2025-08-30' where id = any ($1)`, [
    trees.map(({ id }) => id),
  ]);
  await sql('update donations set tree_count = 2 where confirmation_id = $1', [confirmationId]);
  await sql(`update donor_totals set trees = 9 where public_name = 'Ana'`);
  const { receiptToken } = await world.donate({ pledge: { kind: 'monthly', amount: 3_500 } });
  await sql('update donations set email = null where receipt_token = $1', [receiptToken]);
  await sql(`update private.figure_totals set amount = 1 where (key, figure) = ('salento', 'given')`);
  await sql(`update private.figure_parts set amount = 1 where (key, figure) = ('salento', 'alive')`);
  await sql('update gift_codes set balance = 1 where code = $1', [giftCode]);
  expect(await problems()).toEqual([
    expect.stringMatching(`^Donations whose.*: 1, such as ${confirmationId}`),
    expect.stringMatching(/^Figures of trees.*: 2, such as project salento alive, project salento given/),
    expect.stringMatching(`^Gift codes whose.*: 1, such as ${giftCode.slice(0, 3)}…`),
    expect.stringMatching(/^Monthly gifts that are still charged.*: 1, such as PAY/),
    expect.stringMatching(`^Payments with.*: 1, such as ${confirmationId}`),
    expect.stringMatching(/^Rows of the leaderboard.*: 1\.$/),
  ]);

  await sql('select private.recount_trees()');
  await world.ask('cancel', { receiptToken });
  await sql('update gift_codes set balance = amount where code = $1', [giftCode]);
  expect(await problems()).toEqual([]);
  expect(await world.books(gift)).toMatchObject({ trees: 1, attention: ['planted_trees_voided'] });
});
