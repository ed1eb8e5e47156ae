import { writeCsv } from '@arbolitos/domain/writeCsv.ts';
import type { WriteSheet } from 'hucre/xlsx';
import { cellOf, day, money, type FactValue } from '../../kit/DeskPage/facts.ts';
import { listSheet, worksheet, type SheetRow } from '../../kit/worksheet.ts';
import type { Movement } from '../../port/ledger.ts';
import type { LedgerTotals } from '../../port/statement.ts';
import { CHANGES, FIGURES, isInPesos, MOVEMENT_COLUMNS } from '../ledger/movementWords.ts';
import type { Vocabulary } from '../ledger/vocabulary.ts';
import { totalsOf } from './addUp.ts';
import { monthName } from './months.ts';
import type { WholeMonth } from './readMonth.ts';
import { breakdownsOf, caveatsOf, isUnknown, rollForwardsOf } from './statementWords.ts';

const headingsOf = ({ ofDesk }: Vocabulary): string[] =>
  MOVEMENT_COLUMNS.map(({ name }) => ofDesk(`fields.${name}`));
const factsOf = (line: Movement, words: Vocabulary): FactValue[] =>
  MOVEMENT_COLUMNS.map(({ read }) => read(line, words));

/** One row a movement and no totals, so that adding up a column counts nothing twice. */
export function statementCsv({ lines }: WholeMonth, words: Vocabulary): string {
  return writeCsv(
    headingsOf(words),
    lines.map((line) => factsOf(line, words).map(cellOf)),
  );
}

const plain = (...cells: FactValue[]): SheetRow => ({ cells });
const heading = (...cells: FactValue[]): SheetRow => ({ cells, look: 'heading' });
const total = (...cells: FactValue[]): SheetRow => ({ cells, look: 'total' });

const amountOf = (figure: keyof LedgerTotals, totals: LedgerTotals): FactValue =>
  isUnknown(figure, totals) ? null : money(totals[figure]);

function summaryBlocks({ statement, drawnAt, lines }: WholeMonth, words: Vocabulary): SheetRow[][] {
  const { t, ofDesk, legalName } = words;
  const figures = (totals: LedgerTotals): FactValue[] => [
    totals.count,
    ...FIGURES.map((figure) => amountOf(figure, totals)),
    totals.unknownFees,
  ];
  const columns = [
    t('statement.count'),
    ...FIGURES.map((name) => ofDesk(`fields.${name}`)),
    t('statement.unknownFees'),
  ];
  const withoutNet = totalsOf(lines.filter((line) => isInPesos(line) && line.fee === null));
  return [
    [
      { cells: [`${t('title')}: ${monthName(statement.month, words)}`], look: 'title' },
      plain(legalName),
      plain(t('statement.drawnOn'), { instant: drawnAt }),
      plain(t('statement.basis')),
    ],
    caveatsOf(statement, words).map(({ text }) => plain(text)),
    FIGURES.map((figure) =>
      (figure === 'net' ? total : plain)(t(`statement.${figure}`), amountOf(figure, statement.total)),
    ),
    withoutNet.count > 0
      ? [
          plain(t('statement.grossWithoutNet'), money(withoutNet.gross)),
          plain(t('statement.grossWithoutNetHint')),
        ]
      : [],
    ...breakdownsOf(statement, words).map((table) => [
      heading(table.title, ...columns),
      ...table.rows.map((row) => plain(row.name, ...figures(row))),
      ...(table.total ? [total(t('statement.total'), ...figures(table.total))] : []),
    ]),
    ...rollForwardsOf(statement, words).map(({ title, isMoney, steps, closing }) => {
      const figure = (value: number): FactValue => (isMoney ? money(value) : value);
      return [
        heading(title, ofDesk(isMoney ? 'fields.amount' : 'fields.trees')),
        ...steps.map(({ name, value }) => plain(name, figure(value))),
        total(closing.name, figure(closing.value)),
      ];
    }),
  ];
}

/** A line that was voided is named here alone. */
function lateBlock({ statement: { lateChanges } }: WholeMonth, { t, ofDesk }: Vocabulary): SheetRow[] {
  const { count, lines } = lateChanges;
  if (count === 0) return [];
  const fields = (['confirmationId', 'createdAt', 'gross', 'currency'] as const).map((name) =>
    ofDesk(`fields.${name}`),
  );
  return [
    heading(
      t('statement.late.title'),
      ...fields,
      ...CHANGES.map(([change]) => t(`statement.late.${change}On`)),
    ),
    ...lines.map((line) =>
      plain(
        line.donor,
        line.confirmationId,
        day(line.day),
        money(line.gross),
        line.currency,
        ...CHANGES.map(([, field]) => day(line[field])),
      ),
    ),
    ...(count > lines.length ? [plain(t('statement.late.partial', { shown: lines.length, count }))] : []),
  ];
}

function summarySheet(month: WholeMonth, words: Vocabulary): WriteSheet {
  const blocks = [...summaryBlocks(month, words), lateBlock(month, words)].filter(
    (block) => block.length > 0,
  );
  const rows = blocks.flatMap((block) => [...block, plain()]);
  return {
    ...worksheet(words.t('statement.summary'), [48, 20, 16, 16, 16, 22, 18, 14], rows),
    view: { showGridLines: false },
    pageSetup: { paperSize: 'letter', fitToPage: true, fitToWidth: 1, fitToHeight: 0 },
  };
}

/** A summary, and a sheet with the rows of the CSV. */
export async function statementWorkbook(month: WholeMonth, words: Vocabulary): Promise<Uint8Array> {
  const { writeXlsx, rangeRef } = await import('hucre/xlsx');
  const records = month.lines.map((line) => factsOf(line, words));
  const widths = MOVEMENT_COLUMNS.map(({ width }) => width);
  const movements: WriteSheet = {
    ...listSheet(words.t('statement.count'), headingsOf(words), widths, records),
    autoFilter: { range: rangeRef(0, 0, month.lines.length, widths.length - 1) },
  };
  return writeXlsx({ sheets: [summarySheet(month, words), movements] });
}
