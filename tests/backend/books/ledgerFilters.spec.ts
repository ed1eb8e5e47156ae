import { expect, test } from '../desk/support.ts';
import type { Gift } from '../donations/support.ts';

test("the filters that a statement's notices lead to find only their own lines", async ({ desk, world }) => {
  const inPesos = await world.donate();
  const inDollars = await world.start();
  await world.stripe.alter(inDollars.checkoutId, { currency: 'USD' });
  await world.pay(inDollars);

  const found = async ({ form }: Gift, lacks?: 'day' | 'pesos') =>
    (await desk.books.movements({ search: form.donor.email, filter: { lacks } })).items.map(
      ({ currency }) => currency,
    );
  expect(await found(inDollars, 'pesos')).toEqual(['USD']);
  expect(await found(inPesos)).toEqual(['MXN']);
  expect(await found(inPesos, 'pesos')).toEqual([]);
  expect(await found(inPesos, 'day')).toEqual([]);
});
