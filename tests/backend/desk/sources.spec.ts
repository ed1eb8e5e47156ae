import { dayInMexico } from '@arbolitos/domain/dates.ts';
import { randomUUID } from 'node:crypto';
import { Grove } from '../figures/grove.ts';
import { expect, giftOf, refusal, test } from './support.ts';

const NO_SOURCE = { utmSource: null, utmMedium: null, utmCampaign: null, referringSite: null };

test('gifts add up by forest and by source, net of refunds, and a code is income once', async ({
  backend,
  desk,
  world,
}) => {
  const grove = await new Grove(backend).open();
  const campaign = randomUUID();
  const source = { source: 'whatsapp', medium: 'social', campaign, site: 'example.org' };
  const refunded = await world.donate({ forest: grove.slug, source });
  const monthly = await world.donate({ source, pledge: { kind: 'monthly', amount: 3_500 } });
  await world.start({ forest: grove.slug, source });
  await world.stripe.renew(monthly.checkoutId);
  await world.stripe.refund(refunded.checkoutId, { centavos: 3_500 });
  const today = dayInMexico(new Date());
  const ours = async () => {
    const { byForest, bySource } = await desk.sources.load({ from: today });
    return {
      forest: byForest.filter(({ forest }) => forest?.id === grove.id),
      source: bySource.filter(({ utmCampaign }) => utmCampaign === campaign),
    };
  };
  expect(await ours()).toMatchObject({
    forest: [{ forest: { slug: grove.slug, kind: 'campaign' }, gifts: 1, trees: 2, income: 7_000 }],
    source: [
      {
        ...{ utmSource: 'whatsapp', utmMedium: 'social', referringSite: 'example.org' },
        ...{ gifts: 2, trees: 4, income: 14_000 },
      },
    ],
  });

  const batch = await desk.giftCodes.issue({
    ...{ key: randomUUID(), label: 'Equipo', count: 2, amount: 10_500, expiresOn: null },
    buyer: giftOf({ receivedOn: today }),
  });
  await grove.take(batch.donationId!);
  expect((await ours()).forest).toMatchObject([{ trees: 2, income: 28_000 }]);
  const [{ code } = { code: '' }] = (await desk.giftCodes.codes({ filter: { batchId: batch.id } })).items;
  await world.start({ method: 'gift', giftCode: code, forest: grove.slug });
  expect((await ours()).forest).toMatchObject([{ trees: 5, income: 28_000 }]);
  expect((await grove.page()).trees).toBe(5);

  const { month, income, treesDonated } = (await desk.today.load()).months.at(-1)!;
  const { byForest, bySource } = await desk.sources.load({ from: `${month}-01`, to: today });
  for (const rows of [byForest, bySource]) {
    const sumOf = (figure: 'income' | 'trees') => rows.reduce((sum, row) => sum + row[figure], 0);
    expect([sumOf('income'), sumOf('trees')], 'as on Today').toEqual([income, treesDonated]);
  }
});

test('a period holds its first and last days whole, in Mexico City', async ({ backend, desk }) => {
  for (const paidAt of ['02-28 23:59', '03-01 00:00', '03-02 23:59', '03-03 00:00']) {
    const { id } = await desk.donations.record(giftOf());
    await backend.sql('update payments set paid_at = $2 where donation_id = $1', [id, `1998-${paidAt}-06`]);
  }
  const figures = { gifts: 2, trees: 6, income: 21_000 };
  expect(await desk.sources.load({ from: '1998-03-01', to: '1998-03-02' })).toEqual({
    byForest: [{ forest: null, ...figures }],
    bySource: [{ ...NO_SOURCE, ...figures }],
  });
  expect(await desk.sources.load({ to: '1900-01-01' })).toEqual({ byForest: [], bySource: [] });
  expect(await refusal(desk.sources.load({ from: '1998-03-02', to: '1998-03-01' }))).toBe('invalid');
  expect(await refusal(desk.sources.load({ from: '1998-02-31' }))).toBe('invalid');
});
