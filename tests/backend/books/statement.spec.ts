import { expect, giftOf, refusal, test } from '../desk/support.ts';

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

test('only a month is a month', async ({ desk }) => {
  for (const month of ['', '2026', '2026-13', '2026-8', '0000-01', '2026-08-01', '2026-08\n'])
    expect(await refusal(desk.books.statement(month)), month).toBe('invalid');
});
