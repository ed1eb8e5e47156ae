import type { NewOutsideInvoice, UninvoicedFilter } from '@arbolitos/desk/port/invoicing.ts';
import { dayInMexico } from '@arbolitos/domain/dates.ts';
import { randomUUID } from 'node:crypto';
import { cfdiOf, expect, giftOf, pdf, refusal, test, type WholeDesk } from '../desk/support.ts';
import { idOf, NURSERY, requestOf, staffRequest } from './invoicing.ts';

const listed = async (desk: WholeDesk, filter: UninvoicedFilter): Promise<string[]> =>
  (await desk.invoicing.uninvoiced({ filter, size: 1000 })).items.map(({ donationId }) => donationId);

const stateInLedger = async (desk: WholeDesk, { confirmationId }: { confirmationId: string }) =>
  (await desk.books.movements({ search: confirmationId })).items[0]?.taxReceipt;

async function globalInvoice(desk: WholeDesk, filter: UninvoicedFilter): Promise<NewOutsideInvoice> {
  const { coverable } = await desk.invoicing.totals(filter);
  return { key: randomUUID(), kind: 'global', cfdiId: randomUUID(), filter, seen: coverable.version };
}

test('the list holds the period’s standing money with no valid CFDI, and its totals agree', async ({
  desk,
}) => {
  const period = { from: '2015-03-01', to: '2015-03-31' };
  const on = (receivedOn: string) => desk.donations.record(giftOf({ receivedOn }));
  const [unasked, asked, issued, outdated, voided] = [
    await on('2015-03-01'),
    await on('2015-03-02'),
    await on('2015-03-03'),
    await on('2015-03-04'),
    await on('2015-03-05'),
  ];
  await on('2015-02-28');
  await on('2015-04-01');
  const fee = await desk.books.recordIncome({
    ...giftOf({ receivedOn: '2015-03-31' }),
    incomeKind: 'event',
    concept: 'Jornada',
    amount: 100_050,
  });
  for (const { id } of [asked, issued, outdated, fee])
    await desk.invoicing.request(id, await staffRequest(desk, id));
  for (const { payments } of [issued, outdated])
    await desk.taxReceipts.attach(payments[0]!.id, { pdf: pdf(), xml: cfdiOf(NURSERY.rfc, '105.00') });
  await desk.donations.setRepayment!(outdated.payments[0]!.id, { amount: 3_500, repaidOn: '2015-05-01' });
  await desk.donations.cancel(voided.id);

  const first = await desk.invoicing.uninvoiced({ filter: period, size: 3, withTotal: true });
  const second = await desk.invoicing.uninvoiced({ filter: period, after: first.next! });
  expect([first.total, ...first.items, ...second.items]).toMatchObject([
    4,
    { donationId: unasked.id, details: null, amount: 10_500 },
    { donationId: asked.id, details: NURSERY, needsCancelling: false },
    { donationId: outdated.id, amount: 7_000, needsCancelling: true },
    { donationId: fee.id, purpose: 'event', concept: 'Jornada' },
  ]);
  expect(await desk.invoicing.totals(period)).toMatchObject({
    count: 4,
    total: 128_050,
    coverable: { count: 1, total: 10_500 },
  });
  expect(await listed(desk, { ...period, details: 'without' })).toEqual([unasked.id]);
  expect(await listed(desk, { ...period, details: 'with', nature: 'donation' })).toEqual([
    asked.id,
    outdated.id,
  ]);
  expect(await listed(desk, { ...period, nature: 'other' })).toEqual([fee.id]);
});

test('a gift paid with a code is left out, and other money is listed outside the total', async ({
  desk,
  world,
}) => {
  const today = dayInMexico(new Date());
  const period = { from: today, to: today };
  const before = await desk.invoicing.totals(period);
  await world.start({ method: 'gift', giftCode: await world.newGiftCode(10_500) });
  const inDollars = await world.start();
  await world.stripe.alter(inDollars.checkoutId, { currency: 'USD' });
  await world.pay(inDollars);
  expect(await desk.invoicing.totals(period)).toEqual({
    ...before,
    count: before.count + 1,
    foreignCount: before.foreignCount + 1,
  });
  expect(await listed(desk, period)).toContain(await idOf(world, inDollars));
});

test('a global invoice covers what was shown, notes what changes later, and can be undone', async ({
  desk,
  world,
}) => {
  const { invoicing } = desk;
  const period = { from: '2015-06-01', to: '2015-06-30' };
  const on = (receivedOn: string) => desk.donations.record(giftOf({ receivedOn }));
  const [late, repaid, asked] = [await on('2015-06-01'), await on('2015-06-02'), await on('2015-06-03')];
  const stale = await globalInvoice(desk, period);
  await world.ask('tax-receipt', requestOf(asked));
  const quiet = await on('2015-06-04');
  expect(await refusal(invoicing.recordOutside(stale))).toBe('changed_meanwhile');

  const invoice = await globalInvoice(desk, period);
  const cfdiId = invoice.cfdiId!.toUpperCase();
  expect(await refusal(invoicing.recordOutside({ ...invoice, cfdiId: null }))).toBe('invalid');
  expect([await invoicing.recordOutside(invoice), await invoicing.recordOutside(invoice)]).toEqual([3, 3]);
  expect(await refusal(invoicing.recordOutside({ ...invoice, kind: 'elsewhere' }))).toBe('saved_before_edit');
  expect([await listed(desk, period), await stateInLedger(desk, quiet)]).toEqual([[asked.id], 'global']);

  await world.ask('tax-receipt', requestOf(late));
  await desk.donations.setRepayment!(repaid.payments[0]!.id, { amount: 3_500, repaidOn: '2015-07-01' });
  expect(await stateInLedger(desk, late)).toBe('requested');
  expect((await desk.taxReceipts.list({ search: late.confirmationId })).items).toMatchObject([
    { globalCfdiId: cfdiId },
  ]);
  expect((await invoicing.ofGift(late.id)).payments).toMatchObject([{ globalCfdiId: cfdiId }]);
  expect((await invoicing.outsideInvoices({ filter: period })).items).toMatchObject([
    {
      cfdiId,
      from: '2015-06-01',
      to: '2015-06-04',
      paymentCount: 3,
      total: 31_500,
      changedCount: 2,
      changed: [{ donationId: late.id }, { donationId: repaid.id }],
    },
  ]);
  const missed = await on('2015-06-05');
  expect(await refusal(invoicing.recordOutside({ ...(await globalInvoice(desk, period)), cfdiId }))).toBe(
    'cfdi_in_use',
  );

  await invoicing.undoOutside(invoice.key);
  await invoicing.undoOutside(invoice.key);
  expect(await listed(desk, period)).toEqual([late, repaid, asked, quiet, missed].map(({ id }) => id));
  expect(await stateInLedger(desk, quiet)).toBeNull();
});

test('a payment that was invoiced elsewhere cannot be asked for again', async ({ desk, world }) => {
  const period = { from: '2015-09-01', to: '2015-09-30' };
  const gift = await desk.donations.record(giftOf({ receivedOn: '2015-09-09' }));
  const invoice = {
    key: randomUUID(),
    kind: 'elsewhere',
    cfdiId: null,
    filter: { id: gift.payments[0]!.id },
  } as const;
  expect(await desk.invoicing.recordOutside(invoice)).toBe(1);
  expect(await refusal(desk.invoicing.recordOutside({ ...invoice, key: randomUUID() }))).toBe(
    'changed_meanwhile',
  );

  expect([await listed(desk, period), await stateInLedger(desk, gift)]).toEqual([[], 'elsewhere']);
  expect((await desk.invoicing.outsideInvoices({ filter: period })).items).toMatchObject([
    { gift: { donationId: gift.id } },
  ]);
  expect((await world.receipt(gift)).payments).toMatchObject([{ taxReceipt: 'issued' }]);
  expect(await world.refusalOf('tax-receipt', requestOf(gift))).toEqual({ error: 'already_invoiced' });
  expect(await refusal(desk.invoicing.request(gift.id, await staffRequest(desk, gift.id)))).toBe('not_paid');
});

test('erasing a donor does not put their invoiced payments back in the list', async ({ desk }) => {
  const period = { from: '2015-10-01', to: '2015-10-31' };
  const issued = await desk.donations.record(giftOf({ receivedOn: '2015-10-05' }));
  const asked = await desk.donations.record(giftOf({ receivedOn: '2015-10-06', email: issued.email }));
  for (const { id } of [issued, asked]) await desk.invoicing.request(id, await staffRequest(desk, id));
  await desk.taxReceipts.attach(issued.payments[0]!.id, { pdf: pdf(), xml: cfdiOf(NURSERY.rfc, '105.00') });

  await desk.personalData.erase(issued.email!);
  expect([await listed(desk, period), await stateInLedger(desk, issued)]).toEqual([[asked.id], 'elsewhere']);
  expect((await desk.invoicing.outsideInvoices({ filter: period })).items).toMatchObject([
    { cfdiId: null, total: 10_500, changedCount: 0, gift: { donationId: issued.id } },
  ]);
});
