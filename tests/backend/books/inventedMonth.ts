import { today } from '@arbolitos/desk/kit/DeskPage/facts.ts';
import { addMonths, thisMonth } from '@arbolitos/desk/views/statement/months.ts';
import { randomUUID } from 'node:crypto';
import { DETAILS, giftOf, wanted, type WholeDesk } from '../desk/support.ts';
import type { Gift, World } from '../donations/support.ts';

export const lastMonth = (): string => addMonths(thisMonth(), -1);

const trees = (treeCount: number) => ({ pledge: { kind: 'tree', treeCount } }) as const;

/** By card: a monthly gift of $350, and a single one of $700 in the month's last minute. */
export async function giveLastMonth(world: World): Promise<{ monthly: Gift; single: Gift }> {
  await world.stripe.setClock(`${lastMonth()}-01T00:00:00-06:00`);
  const monthly = await world.donate({ pledge: { kind: 'monthly', amount: 35_000 } });
  await world.stripe.setClock(
    new Date(Date.parse(`${thisMonth()}-01T00:00:00-06:00`) - 60_000).toISOString(),
  );
  const single = await world.donate({ ...trees(20), projectSlug: 'patamban' });
  await world.stripe.setClock(null);
  return { monthly, single };
}

/** All that reaches the site by itself: $105 by card, $175 at OXXO, $140 by PayPal, two renewals, and $210 refunded. */
export async function giveOnline(world: World, earlier: { monthly: Gift; single: Gift }): Promise<void> {
  await world.donate(trees(3));
  const cash = await world.start({ ...trees(5), projectSlug: 'salento' });
  await world.stripe.pay(cash.checkoutId, 'oxxo');
  await world.stripe.settle(cash.checkoutId);
  await world.donate({ ...trees(4), method: 'paypal' });
  await world.stripe.renew(earlier.monthly.checkoutId);
  await world.stripe.renew(earlier.monthly.checkoutId);
  await world.stripe.refund(earlier.single.checkoutId, { centavos: 21_000 });
}

/** Four codes of $105, of which one is used, a transfer of $1,234.56, a fee of $96,000, and 12 trees planted. */
export async function workAtTheDesk(world: World, desk: WholeDesk): Promise<void> {
  const received = () => giftOf({ receivedOn: today() });
  const order = { key: randomUUID(), label: 'Equipo', count: 4, amount: 10_500, expiresOn: null };
  await desk.giftCodes.issue({ ...order, buyer: received() });
  const { items } = await desk.giftCodes.codes({ filter: { batchId: order.key } });
  await world.start({ ...trees(3), method: 'gift', giftCode: items[0]!.code });
  await desk.donations.record({ ...received(), pledge: { kind: 'single', amount: 123_456 } });
  await desk.books.recordIncome({
    ...received(),
    incomeKind: 'event',
    concept: 'Jornada',
    amount: 9_600_000,
  });
  await desk.plantings.record(wanted(12), { ...DETAILS, plantedOn: today() });
}
