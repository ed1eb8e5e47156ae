// Random months of money go through the real functions, stand-ins and database, and are also kept on paper.
import { readWhole } from '@arbolitos/desk/port/list.ts';
import type { LedgerTotals, Statement } from '@arbolitos/desk/port/statement.ts';
import { vocabularyIn } from '@arbolitos/desk/views/ledger/vocabulary.fixtures.ts';
import { daysOf } from '@arbolitos/desk/views/statement/months.ts';
import { readMonth } from '@arbolitos/desk/views/statement/readMonth.ts';
import { statementCsv, statementWorkbook } from '@arbolitos/desk/views/statement/statementFiles.ts';
import { startBackend } from '@arbolitos/local/startBackend.ts';
import { expect, test as base } from '@playwright/test';
import fc from 'fast-check';
import { readXlsx } from 'hucre/xlsx';
import { rmSync } from 'node:fs';
import { mock } from 'node:test';
import Papa from 'papaparse';
import { temporaryFolder, withHelpers, type TestBackend } from '../../support/backend.ts';
import { addStaffMember } from '../../support/staff.ts';
import { signedInDesk, type WholeDesk } from '../desk/support.ts';
import { World } from '../donations/support.ts';
import { Grove } from '../figures/grove.ts';
import { brokenInvariants } from '../presents/support.ts';
import { Dealings, type Dealing, type Payment } from './Dealings.ts';
import { PaperBooks, sum, totalsOf, type Entry } from './paperBooks.ts';

const SEED = 1;
const MONTHS = ['2025-12', '2026-01', '2026-02'];
const AT_THE_LAST_SECOND = ['paypal', 'refund', 'spending', 'codes sold'];
const AT_MIDNIGHT = ['refund', 'card'];

const COUNT_OF_ROWS = `
  select (select count(*)::integer from trees where voided_at is null and life = 1 and planted_on is null) as trees,
    (select coalesce(sum(balance), 0)::integer from gift_codes
     where not is_cancelled and coalesce(expires_at > now(), true)) as codes`;

/** An empty backend. It all runs in this process, so its database and its stand-ins follow the test's clock. */
const test = base.extend<{ backend: TestBackend }>({
  // Playwright reads a fixture's dependencies from this pattern.
  // eslint-disable-next-line no-empty-pattern
  backend: async ({}, use) => {
    const dataDir = temporaryFolder();
    mock.timers.enable({ apis: ['Date'], now: Date.parse(`${MONTHS[0]}-01`) });
    const backend = await startBackend({ port: 0, dataDir, samples: false, timers: false });
    await use(await withHelpers(backend));
    mock.timers.reset();
    await backend.stop();
    rmSync(dataDir, { recursive: true });
  },
});

type Paper = PaperBooks<Payment>;
type Line = Payment & Entry;

const textsOf = (lines: { day: unknown; gross: unknown; fee: unknown }[]): string[] =>
  lines.map(({ day, gross, fee }) => `${day} ${gross} ${fee}`).sort();

function expectList<Row extends LedgerTotals>(
  rows: Row[],
  nameOf: (row: Row) => string | null,
  lines: Line[],
  key: 'kind' | 'channel' | 'purpose' | 'projectSlug' | 'forestId',
): void {
  const names = [...new Set(lines.map((line) => line[key]))];
  expect(rows.map(nameOf).sort(), key).toEqual(names.sort());
  for (const row of rows)
    expect(row, key).toMatchObject(totalsOf(lines.filter((line) => line[key] === nameOf(row))));
}

async function expectStatement(desk: WholeDesk, paper: Paper, month: string, today: string) {
  const [statement, lines] = [await desk.books.statement(month), paper.lines(month)];
  expect(statement, month).toMatchObject({
    total: totalsOf(lines),
    guessedDays: 0,
    treesOwed: paper.treesOwed(month),
    unspentCodes: paper.unspentCodes(month, today),
  });
  expectList(statement.byKind, ({ kind }) => kind, lines, 'kind');
  expectList(statement.byChannel, ({ channel }) => channel, lines, 'channel');
  expectList(statement.byPurpose, ({ purpose }) => purpose, lines, 'purpose');
  expectList(statement.byProject, ({ projectSlug }) => projectSlug, lines, 'projectSlug');
  expectList(statement.byForest, ({ forest }) => forest?.id ?? null, lines, 'forestId');
  return statement;
}

async function expectOtherViews(desk: WholeDesk, paper: Paper, month: string): Promise<void> {
  const lines = paper.lines(month);
  const income = totalsOf(lines).gross;
  expect((await desk.today.load()).months).toContainEqual(
    expect.objectContaining({ month, income, treesDonated: paper.treesOwed(month).given }),
  );
  expect(textsOf(await readWhole(desk.books.movements, { filter: daysOf(month) }))).toEqual(textsOf(lines));
  const { byForest, bySource } = await desk.sources.load(daysOf(month));
  for (const rows of [byForest, bySource]) {
    expect(sum(rows.map((row) => row.income)), month).toBe(income);
    expect(sum(rows.map((row) => row.trees)), month).toBe(paper.treesOwed(month).given);
  }
}

async function expectFiles(desk: WholeDesk, paper: Paper, month: string): Promise<void> {
  const words = vocabularyIn('es');
  const watch = { onProgress: () => undefined, signal: new AbortController().signal };
  const whole = (await readMonth(desk.books, month, watch))!;
  const [summary, movements] = (await readXlsx(await statementWorkbook(whole, words))).sheets;
  const centavos = (cell: unknown): number => Math.round(Number(cell) * 100);

  for (const [headings = [], ...rows] of [
    Papa.parse<unknown[]>(statementCsv(whole, words).trim()).data,
    movements!.rows as unknown[][],
  ]) {
    const read = rows.map((row) => {
      const cell = (name: string) => row[headings.indexOf(name)];
      const day = new Date(cell('Fecha') as string).toISOString().slice(0, 10);
      return {
        day,
        gross: centavos(cell('Bruto')),
        fee: centavos(cell('Comisión')),
        net: centavos(cell('Neto')),
      };
    });
    expect(textsOf(read), month).toEqual(textsOf(paper.lines(month)));
    expect(sum(read.map(({ net }) => net)), month).toBe(totalsOf(paper.lines(month)).net);
  }
  for (const figure of ['gross', 'fee', 'net'] as const) {
    const row = summary!.rows.find(([name]) => name === words.t(`statement.${figure}`));
    expect(centavos(row?.[1]), `${month} ${figure}`).toBe(totalsOf(paper.lines(month))[figure]);
  }
}

/** All of them, in any order, each with a number that makes its choices. */
const shuffled = (dealings: Record<string, Dealing>) =>
  fc
    .shuffledSubarray(Object.entries(dealings), { minLength: Object.keys(dealings).length })
    .chain((order) => fc.tuple(...order.map((entry) => fc.tuple(fc.constant(entry), fc.nat(999_999)))));

test('every view of the books agrees with paper to the centavo, and later money leaves a month alone', async ({
  backend,
}) => {
  const desk = await signedInDesk(backend.apiUrl, await addStaffMember(backend.service, 'office'));
  const paper: Paper = new PaperBooks(MONTHS);
  const dealings = new Dealings(new World(backend), desk, await new Grove(backend).open(), paper);
  const undone = new Set(Object.keys({ ...dealings.amendments, ...dealings.ofTheDay }));
  const grossAtItsEnd = new Map<string, number>();

  const at = (day: string, time: string): void => {
    dealings.today = day;
    mock.timers.setTime(Date.parse(`${day}T${time}-06:00`));
  };
  const statementsOf = async (months: string[]): Promise<Statement[]> =>
    Promise.all(months.map((month) => expectStatement(desk, paper, month, dealings.today)));
  const expectRunningMonth = async (month: string): Promise<Statement> => {
    const statement = await expectStatement(desk, paper, month, dealings.today);
    const { treesOwed, unspentCodes } = statement;
    expect([{ trees: treesOwed.closing, codes: unspentCodes.closing }]).toEqual(
      await backend.sql(COUNT_OF_ROWS),
    );
    return statement;
  };

  const plans = fc.sample(fc.tuple(shuffled(dealings.amendments), shuffled(dealings.ofTheDay)), {
    seed: SEED,
    numRuns: MONTHS.length,
    unbiased: true,
  });
  for (const [number, [amendments, ofTheDay]] of plans.entries()) {
    const [month, earlier] = [MONTHS[number]!, MONTHS.slice(0, number)];
    const run = async (steps: typeof ofTheDay, firstDate: number): Promise<void> => {
      for (const [index, [[name, deal], pick]] of steps.entries()) {
        at(`${month}-${String(firstDate + index).padStart(2, '0')}`, pick % 2 ? '09:00:00' : '23:30:00');
        if ((await test.step(`${dealings.today}: ${name}`, () => deal(pick))) !== false) undone.delete(name);
      }
    };

    at(daysOf(month).from, '00:00:00');
    for (const name of AT_MIDNIGHT) await dealings.ofTheDay[name]!(3 * number + 1);
    if (number > 0) await run(amendments, 1);
    const closed = await statementsOf(earlier);
    for (const { total, lateChanges, ...statement } of closed)
      expect(lateChanges.gross, statement.month).toBe(total.gross - grossAtItsEnd.get(statement.month)!);

    await run(ofTheDay, 1 + amendments.length);
    // Some codes work until the end of this day, the 28th.
    await expectRunningMonth(month);
    at(daysOf(month).to, '23:59:59');
    for (const name of AT_THE_LAST_SECOND) await dealings.ofTheDay[name]!(3 * number);
    grossAtItsEnd.set(month, (await expectRunningMonth(month)).total.gross);
    expect(await statementsOf(earlier)).toEqual(closed);
    expect(await brokenInvariants(backend)).toEqual([]);
  }

  at('2026-03-01', '00:00:00');
  const kept = await statementsOf(MONTHS);
  for (const month of MONTHS) {
    await expectOtherViews(desk, paper, month);
    await expectFiles(desk, paper, month);
  }
  await backend.sql('select private.recount_trees()');
  expect(await statementsOf(MONTHS)).toEqual(kept);
  expect([...undone], 'what found nothing to act on').toEqual([]);
});
