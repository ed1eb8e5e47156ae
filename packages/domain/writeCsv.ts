export type CsvCell = string | number | null | undefined;

/** What a spreadsheet would run as a formula, or spoil by reading it as a number. */
const NOT_LEFT_AS_TEXT = /^(?:\s*[=+\-@＝＋－＠]|[\t\r]|0\d+$|\d{12,}$|\d+e\d+$)/i;

/** Undoes the apostrophe with which `writeCsv` keeps a cell as text. */
export function withoutTextMark(cell: string): string {
  return cell.startsWith("'") && NOT_LEFT_AS_TEXT.test(cell.slice(1)) ? cell.slice(1) : cell;
}

function written(cell: CsvCell): string {
  if (typeof cell !== 'string') return String(cell ?? '');
  // Where Excel splits at semicolons it also disregards these quotes, so a cell can begin mid-text.
  const text = cell.replace(/([;\t\r\n]["\s]*)(?=[=+\-@])/g, "$1'");
  return `"${NOT_LEFT_AS_TEXT.test(text) ? "'" : ''}${text.replaceAll('"', '""')}"`;
}

export const csvLines = (rows: readonly (readonly CsvCell[])[]): string =>
  rows.map((cells) => `${cells.map(written).join(',')}\r\n`).join('');

/** Excel needs the byte-order mark to read the accents. */
export const writeCsv = (headings: readonly string[], rows: readonly CsvCell[][] = []): string =>
  `\uFEFF${csvLines([headings, ...rows])}`;
