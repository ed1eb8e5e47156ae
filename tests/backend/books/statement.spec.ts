import { dayInMexico } from '@arbolitos/domain/dates.ts';
import { randomUUID } from 'node:crypto';
import { uniqueEmail } from '../../support/backend.ts';
import { csv, DETAILS, expect, giftOf, refusal, test, wanted, type WholeDesk } from '../desk/support.ts';
import { Plot } from '../figures/plot.ts';
import { Grove } from '../figures/grove.ts';
import { brokenInvariants } from '../presents/support.ts';

const known = (count: number, gross: number) => ({ count, gross, fee: 0, net: gross, unknownFees: 0 });

test('each list has its largest first and the nameless last, and a late entry or void is named', async ({
  desk,
}) => {
  const record = (treeCount: number, projectSlug: string | null) =>
    desk.donations.record(
      giftOf({ receivedOn: '2013-04-30', projectSlug, pledge: { kind: 'tree', treeCount } }),
    );
  await record(9, null);
  await record(1, 'cuatro-palos');
  await record(2, 'patamban');
  const mistake = await record(5, 'cuatro-palos');
  await desk.donations.cancel(mistake.id);

  const statement = await desk.books.statement('2013-04');
  expect(statement).toMatchObject({
    hasEnded: true,
    total: known(3, 42_000),
    byProject: [
      { projectSlug: 'patamban', ...known(1, 7_000) },
      { projectSlug: 'cuatro-palos', ...known(1, 3_500) },
      { projectSlug: null, ...known(1, 31_500) },
    ],
    byForest: [{ forest: null, ...known(3, 42_000) }],
    otherCurrencies: [],
    lateChanges: { count: 4, gross: 42_000 },
  });
  expect(statement.lateChanges.lines[0]).toMatchObject({
    donationId: mistake.id,
    voidedAt: expect.any(String),
  });
  expect(await desk.books.statement('2013-05')).toMatchObject({ total: known(0, 0), byKind: [] });
});

test('a line that changes purpose, project or forest after its month is named, and moves no money', async ({
  backend,
  desk,
}) => {
  const record = () => desk.donations.record(giftOf({ receivedOn: '2013-08-10' }));
  const [fee, corrected, moved, renamed] = [await record(), await record(), await record(), await record()];
  await backend.sql(`update movements set recorded_at = happened_at where day = '2013-08-10'`);
  expect((await desk.books.statement('2013-08')).lateChanges.count).toBe(0);

  await desk.books.classify(fee.id, { incomeKind: 'event', concept: 'Jornada' });
  const details = {
    ...{ amount: 10_500, receivedOn: '2013-08-10', reference: null, projectSlug: corrected.projectSlug },
    ...{ language: 'es' as const, treeNames: [], publicName: null, donorType: null },
  };
  await desk.donations.correctGift!(corrected.id, { ...details, projectSlug: 'another' });
  await (await new Grove(backend).open()).take(moved.id);
  await desk.donations.correctGift!(renamed.id, { ...details, reference: 'SPEI 12' });

  const { total, treesOwed, lateChanges } = await desk.books.statement('2013-08');
  expect([total.gross, treesOwed.given]).toEqual([42_000, 9]);
  expect(lateChanges).toMatchObject({
    count: 3,
    gross: 0,
    lines: [moved, corrected, fee].map(({ id }) => ({ donationId: id, reclassifiedAt: expect.any(String) })),
  });
});

/** The trees that were given, planted and voided in each month. */
const flowsOf = (desk: WholeDesk, ...months: string[]): Promise<number[][]> =>
  Promise.all(
    months.map(async (month) => {
      const { given, planted, voided } = (await desk.books.statement(month)).treesOwed;
      return [given, planted, voided];
    }),
  );

test('imported trees are owed until they were planted, and never if their gift is voided', async ({
  desk,
}) => {
  const email = uniqueEmail();
  const rows = ['2,70,1/3/2012,Pino', '3,0,31/1/2012,Pino', '4,140,,'].map(
    (row) => `${email},10/1/2012,${row}`,
  );
  const header = 'Correo,Fecha de donación,Árboles,Monto,Fecha de plantación,Especie';
  await desk.imports.apply('history', csv(header, ...rows));
  expect(await flowsOf(desk, '2012-01', '2012-03')).toEqual([
    [9, 3, 0],
    [0, 2, 0],
  ]);

  await desk.donations.cancel((await desk.donations.list({ search: email })).items[0]!.id);
  expect((await flowsOf(desk, '2012-01', '2012-03')).flat()).toEqual([0, 0, 0, 0, 0, 0]);
});

test('a tree that was planted before its gift was never owed, and a dead one is not owed again', async ({
  backend,
  desk,
}) => {
  const month = dayInMexico(new Date()).slice(0, 7);
  const before = (await desk.books.statement(month)).treesOwed;
  const plot = await new Plot(backend).reserve(3);
  await plot.plant(plot.ids.slice(1), 'Encino', '2011-07-01');
  await plot.visit(plot.ids, '2011-08-01', 'dead');
  await plot.requeue();
  await plot.replant(plot.ids.slice(2), '2011-09-01');

  expect((await desk.books.statement(month)).treesOwed).toEqual({
    ...before,
    ...{ given: before.given + 3, planted: before.planted + 2, closing: before.closing + 1 },
  });
  expect((await flowsOf(desk, '2011-07', '2011-09')).flat()).toEqual([0, 0, 0, 0, 0, 0]);
});

test('voided trees follow the day of a repayment, and a planting that is recorded late', async ({
  backend,
  desk,
}) => {
  const months = ['2010-01', '2010-02', '2010-03', '2010-04'];
  const { payments } = await desk.donations.record(giftOf({ receivedOn: '2010-01-10' }));
  const repay = (amount: number, repaidOn: string | null) =>
    desk.donations.setRepayment!(payments[0]!.id, { amount, repaidOn });
  const expectFlows = async (...flows: string[]) =>
    expect((await flowsOf(desk, ...months)).map((flow) => flow.join(' '))).toEqual(flows);

  await repay(3_500, '2010-01-31');
  await expectFlows('2 0 0', '0 0 0', '0 0 0', '0 0 0');
  await repay(3_500, '2010-03-01');
  await expectFlows('3 0 0', '0 0 0', '0 0 1', '0 0 0');
  for (const [to, figures] of [
    ['2010-02-28', { trees: 3, income: 10_500 }],
    ['2010-03-01', { trees: 2, income: 7_000 }],
  ] as const)
    expect((await desk.sources.load({ from: '2010-01-01', to })).byForest, to).toMatchObject([figures]);
  const planting = await desk.plantings.record(wanted(2), { ...DETAILS, plantedOn: '2010-02-01' });
  await repay(10_500, '2010-03-01');
  await expectFlows('3 0 0', '0 2 0', '0 0 1', '0 0 0');
  await desk.plantings.correct(planting.id, { plantedOn: '2010-04-01' });
  await expectFlows('3 0 0', '0 0 0', '0 0 3', '0 0 0');
  await repay(0, null);
  await expectFlows('3 0 0', '0 0 0', '0 0 0', '0 2 0');
  expect(await brokenInvariants(backend)).toEqual([]);
});

test('a sale of codes is owed from the day of its money, and the doctor notices a wrong figure', async ({
  backend,
  desk,
}) => {
  const order = { key: randomUUID(), label: 'Equipo', count: 2, amount: 7_000, expiresOn: null };
  await desk.giftCodes.issue({ ...order, buyer: giftOf({ receivedOn: '2009-06-30' }) });
  await backend.sql('select private.replace_code(min(code)) from gift_codes where batch_id = $1', [
    order.key,
  ]);
  const issued = async () => (await desk.books.statement('2009-06')).unspentCodes.issued;
  expect(await issued()).toBe(14_000);

  await backend.sql(
    `update private.figure_totals set amount = 1 where (key, figure) = ('2009-06', 'codes_issued')`,
  );
  expect(await brokenInvariants(backend)).toEqual([
    { invariant: 'kept_figures', subject: 'month 2009-06 codes_issued' },
  ]);
  await backend.sql('select private.recount_trees()');
  expect(await issued()).toBe(14_000);
});

test('only a month is a month', async ({ desk }) => {
  for (const month of ['', '2026', '2026-13', '2026-8', '0000-01', '2026-08-01', '2026-08\n'])
    expect(await refusal(desk.books.statement(month)), month).toBe('invalid');
});
