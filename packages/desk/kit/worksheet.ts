import type { Cell, CellStyle, CellValue, WriteSheet } from 'hucre/xlsx';
import { cellOf, type FactValue } from './DeskPage/facts.ts';

export interface SheetRow {
  cells: FactValue[];
  look?: keyof typeof LOOKS;
}

const RULE = { style: 'thin' } as const;
const BOLD = { name: 'Calibri', size: 11, bold: true };

const LOOKS = {
  plain: {},
  title: { font: { ...BOLD, size: 14 } },
  heading: { font: BOLD, border: { bottom: RULE } },
  total: { font: BOLD, border: { top: RULE } },
} satisfies Record<string, CellStyle>;

const FORMATS = {
  text: '@',
  count: '#,##0',
  money: '#,##0.00',
  day: 'yyyy-mm-dd',
  instant: 'yyyy-mm-dd hh:mm',
};

/** What a workbook would read as an escape, and two characters that XML cannot hold. */
const UNWRITABLE = /_(?=x[\da-f]{4}_)|[\uFFFE\uFFFF]/gi;
const escaped = (letter: string): string =>
  `_x${letter.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`;

/** A workbook's dates have no time zone, and hucre takes them from UTC, so Mexico City's clock is given as UTC. */
function typed(fact: FactValue): [CellValue, keyof typeof FORMATS] {
  const cell = cellOf(fact);
  if (typeof fact === 'number') return [cell, 'count'];
  if (typeof cell === 'number') return [cell, 'money'];
  if (cell && fact && typeof fact === 'object') {
    if ('day' in fact) return [new Date(`${cell}T00:00Z`), 'day'];
    if ('instant' in fact) return [new Date(`${cell.replace(' ', 'T')}Z`), 'instant'];
  }
  return [cell?.replace(UNWRITABLE, escaped) || null, 'text'];
}

/** Amounts become numbers, days become dates, and text stays text whatever it looks like. */
export function worksheet(name: string, widths: number[], rows: SheetRow[]): WriteSheet {
  const cells = new Map<string, Partial<Cell>>();
  const holdsFigures = (row: SheetRow | undefined, column: number): boolean =>
    typeof cellOf(row?.cells[column]) === 'number';
  rows.forEach(({ cells: facts, look = 'plain' }, row) =>
    facts.forEach((fact, column) => {
      const [value, format] = typed(fact);
      if (value === null) return;
      const isFigure =
        typeof value === 'number' || (look === 'heading' && holdsFigures(rows[row + 1], column));
      cells.set(`${row},${column}`, {
        value,
        style: {
          ...LOOKS[look],
          numFmt: FORMATS[format],
          alignment: { horizontal: isFigure ? 'right' : 'left' },
        },
        // As a plain value, hucre would write "#N/A" as that error.
        ...(typeof value === 'string' && value.startsWith('#') && { richText: [{ text: value }] }),
      });
    }),
  );
  return { name, columns: widths.map((width) => ({ width })), cells };
}

/** A row for each record, under headings that stay in view. */
export function listSheet(
  name: string,
  headings: string[],
  widths: number[],
  records: FactValue[][],
): WriteSheet {
  const rows: SheetRow[] = [{ cells: headings, look: 'heading' }, ...records.map((cells) => ({ cells }))];
  return { ...worksheet(name, widths, rows), freezePane: { rows: 1 } };
}
