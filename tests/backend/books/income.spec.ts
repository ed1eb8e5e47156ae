import type { OtherIncome } from '@arbolitos/desk/port/books.ts';
import { randomUUID } from 'node:crypto';
import { expect, giftOf, refusal, test, treesOf, type WholeDesk } from '../desk/support.ts';
import { formOf } from '../donations/support.ts';

const FEE = 9_600_000;
const A_GIFT = { incomeKind: null, concept: null };
const AN_EVENT = { incomeKind: 'event', concept: 'Jornada de reforestación' } as const;

const incomeOf = (changes: Partial<OtherIncome> = {}): OtherIncome => ({
  ...giftOf(),
  ...AN_EVENT,
  amount: FEE,
  ...changes,
});

const linesOf = async (desk: WholeDesk, { confirmationId }: { confirmationId: string }) =>
  (await desk.books.movements({ search: confirmationId })).items;

test("an event's fee is income, owes no trees, and is no donor's gift", async ({ desk, world, backend }) => {
  const income = incomeOf({ projectSlug: 'patamban' });
  const owed = (await desk.today.load()).treesToPlant.count;
  const [recorded, again] = await Promise.all([
    desk.books.recordIncome(income),
    desk.books.recordIncome(income),
  ]);
  expect(again.id).toBe(recorded.id);
  expect(recorded).toMatchObject({ ...AN_EVENT, status: 'paid', received: FEE, treeCount: 0 });
  expect(await linesOf(desk, recorded)).toMatchObject([
    {
      kind: 'payment',
      day: '2025-01-10',
      gross: FEE,
      fee: 0,
      net: FEE,
      purpose: 'event',
      projectSlug: 'patamban',
    },
  ]);
  expect((await desk.today.load()).treesToPlant.count).toBe(owed);

  await world.ask('gifts-link', { email: income.email!, language: 'es' });
  expect(await refusal(desk.donations.resendReceipt(recorded.payments[0]!.id))).toBe('not_paid');
  await desk.donations.setRepayment!(recorded.payments[0]!.id, { amount: 50, repaidOn: '2025-02-01' });
  expect(await backend.sql('select kind from outbox where recipient = $1', [income.email])).toEqual([]);
  const certificate = await backend.callFunction('certificate', { receiptToken: recorded.receiptToken });
  expect(await certificate.json()).toMatchObject({ error: 'not_paid' });
});

test('income needs its kind, its words and a day that has come', async ({ desk }) => {
  const refusalOf = (changes: object) => refusal(desk.books.recordIncome(incomeOf(changes)));
  expect(await refusalOf({ concept: ' ' })).toBe('invalid');
  expect(await refusalOf({ incomeKind: null })).toBe('invalid');
  expect(await refusalOf({ amount: 0 })).toBe('invalid');
  expect(await refusalOf({ receivedOn: '2999-01-01' })).toBe('future_date');
  expect(await refusalOf({ forestId: randomUUID() })).toBe('not_found');
});

test('a correction replaces its line and still buys no trees, and a void leaves no line', async ({
  desk,
}) => {
  const recorded = await desk.books.recordIncome(incomeOf());
  const mended = await desk.donations.correctGift!(recorded.id, {
    ...{ amount: 200_000_050, receivedOn: '2024-12-31', reference: null, projectSlug: null },
    ...{ language: 'es', treeNames: [], publicName: null, donorType: null },
  });
  expect(mended.treeCount).toBe(0);
  expect(await linesOf(desk, recorded)).toMatchObject([{ day: '2024-12-31', gross: 200_000_050 }]);
  expect(await refusal(desk.books.classify(recorded.id, A_GIFT))).toBe('too_large');
  await desk.donations.cancel(recorded.id);
  expect(await linesOf(desk, recorded)).toEqual([]);
  expect(await refusal(desk.books.classify(recorded.id, A_GIFT))).toBe('not_correctable');
});

test('a fee that was recorded as a gift loses its trees and keeps its line, and can get them back', async ({
  desk,
  world,
  backend,
}) => {
  const gift = await desk.donations.record(giftOf());
  const ids = (await treesOf(desk, gift)).map(({ id }) => id);
  const [line] = await linesOf(desk, gift);
  // Its donor may still hold the links of its receipt.
  const { giftToken } = await world.receipt(gift);
  const pagesOf = async () => [
    (await backend.callFunction('donations/receipt', { receiptToken: gift.receiptToken })).status,
    (await backend.callFunction('donations/gift', { giftToken })).status,
  ];

  expect(await desk.books.classify(gift.id, AN_EVENT, A_GIFT)).toMatchObject({
    treeCount: 0,
    received: 10_500,
  });
  expect(await desk.books.classify(gift.id, AN_EVENT, A_GIFT)).toMatchObject(AN_EVENT);
  expect(await linesOf(desk, gift)).toMatchObject([{ id: line!.id, purpose: 'event' }]);
  expect(await backend.sql('select kind from outbox where recipient = $1', [gift.email])).toEqual([]);
  expect(await pagesOf()).toEqual([404, 404]);
  const grant = { incomeKind: 'grant', concept: 'Fondo' } as const;
  expect(await refusal(desk.books.classify(gift.id, grant, A_GIFT))).toBe('changed_meanwhile');

  expect(await desk.books.classify(gift.id, A_GIFT, AN_EVENT)).toMatchObject({ ...A_GIFT, treeCount: 3 });
  expect((await treesOf(desk, gift)).map(({ id }) => id)).toEqual(ids);
  expect(await pagesOf()).toEqual([200, 200]);
  expect((await world.receipt(gift)).payments).toMatchObject([{ hasCertificate: true }]);
  const { items } = await desk.audit.list({ search: gift.confirmationId });
  expect(items.map(({ action }) => action)).toEqual([
    'income_classified',
    'income_classified',
    'gift_recorded',
  ]);
});

test('erasing the payer leaves the money and no words', async ({ desk }) => {
  const recorded = await desk.books.recordIncome(incomeOf());
  await desk.books.classify(recorded.id, { ...AN_EVENT, concept: 'Boda de Ana Ruiz' });
  await desk.personalData.erase(recorded.email!);
  expect(await linesOf(desk, recorded)).toMatchObject([
    { gross: FEE, donor: null, email: null, concept: null },
  ]);
  expect(JSON.stringify(await desk.audit.list({ search: recorded.confirmationId }))).not.toContain('Ana');
});

test('a sale of codes has received its money, and a gift that a code paid for has not', async ({
  desk,
  world,
}) => {
  const batch = await desk.giftCodes.issue({
    ...{ key: randomUUID(), label: 'Equipo', count: 1, amount: 10_500, expiresOn: null },
    buyer: giftOf(),
  });
  const [{ code } = { code: '' }] = (await desk.giftCodes.codes({ filter: { batchId: batch.id } })).items;
  await world.ask('start', formOf({ method: 'gift', giftCode: code }));
  const sale = await desk.donations.get(batch.donationId!);
  const [used] = (await desk.donations.list({ filter: { batchId: batch.id } })).items;
  expect([sale.received, used!.received]).toEqual([10_500, 0]);
  expect(await linesOf(desk, sale)).toMatchObject([{ purpose: 'codes', gross: 10_500 }]);
  expect(await linesOf(desk, used!)).toEqual([]);
  expect(await refusal(desk.books.classify(sale.id, AN_EVENT))).toBe('not_correctable');
});
