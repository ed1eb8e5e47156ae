// Every figure here was worked out apart from the code, from the fees in docs/providers.md.
import { vocabularyIn } from '@arbolitos/desk/views/ledger/vocabulary.fixtures.ts';
import { thisMonth } from '@arbolitos/desk/views/statement/months.ts';
import { readMonth } from '@arbolitos/desk/views/statement/readMonth.ts';
import { statementWorkbook } from '@arbolitos/desk/views/statement/statementFiles.ts';
import { startBackend } from '@arbolitos/local/startBackend.ts';
import { expect, test } from '@playwright/test';
import { readXlsx } from 'hucre/xlsx';
import { rmSync } from 'node:fs';
import { temporaryFolder, withHelpers } from '../../support/backend.ts';
import { addStaffMember } from '../../support/staff.ts';
import { signedInDesk } from '../desk/support.ts';
import { World } from '../donations/support.ts';
import { giveLastMonth, giveOnline, lastMonth, workAtTheDesk } from './inventedMonth.ts';

test('an invented month closes with the totals on paper, and last month does not move', async () => {
  const dataDir = temporaryFolder();
  const backend = await withHelpers(await startBackend({ port: 0, dataDir, samples: false, timers: false }));
  try {
    const world = new World(backend);
    const desk = await signedInDesk(backend.apiUrl, await addStaffMember(backend.service));
    const earlier = await giveLastMonth(world);
    const closed = await desk.books.statement(lastMonth());
    expect(closed).toMatchObject({
      total: { count: 2, gross: 105_000, fee: 1_810 + 3_271, net: 99_919 },
      treesOwed: { closing: 30 },
    });

    await giveOnline(world, earlier);
    await workAtTheDesk(world, desk);
    expect(await desk.books.statement(lastMonth())).toEqual(closed);
    expect(await desk.books.statement(thisMonth())).toMatchObject({
      total: { count: 9, gross: 9_856_456, fee: 6_671, net: 9_849_785, unknownFees: 0 },
      byChannel: [
        { channel: 'offline', gross: 42_000 + 123_456 + 9_600_000, fee: 0 },
        { channel: 'card', gross: 10_500 + 2 * 35_000 - 21_000, fee: 786 + 2 * 1_810 },
        { channel: 'oxxo', gross: 17_500, fee: 1_160 },
        { channel: 'paypal', gross: 14_000, fee: 1_105 },
      ],
      byProject: [
        { projectSlug: 'salento', gross: 17_500 },
        { projectSlug: 'patamban', gross: -21_000 },
        { projectSlug: null, gross: 9_859_956 },
      ],
      treesOwed: { opening: 30, given: 3 + 5 + 4 + 20 + 3 + 35, planted: 12, voided: 6, closing: 82 },
      unspentCodes: { opening: 0, issued: 42_000, spent: 10_500, ended: 0, closing: 31_500 },
    });
    const { months, treesToPlant } = await desk.today.load();
    expect(months.slice(-2).map(({ income }) => income)).toEqual([105_000, 9_856_456]);
    expect(treesToPlant.count).toBe(82);

    const watch = { onProgress: () => undefined, signal: new AbortController().signal };
    const month = await readMonth(desk.books, thisMonth(), watch);
    const { sheets } = await readXlsx(await statementWorkbook(month!, vocabularyIn('es')));
    const [headings = [], ...rows] = sheets[1]!.rows;
    const sumOf = (column: string) =>
      rows.reduce((sum, row) => sum + Math.round((row[headings.indexOf(column)] as number) * 100), 0);
    expect(['Bruto', 'Comisión', 'Neto'].map(sumOf)).toEqual([9_856_456, 6_671, 9_849_785]);
    expect(sheets[0]!.rows.find(([name]) => name === 'Ingresos netos')![1]).toBe(98_497.85);
  } finally {
    await backend.stop();
    rmSync(dataDir, { recursive: true });
  }
});
