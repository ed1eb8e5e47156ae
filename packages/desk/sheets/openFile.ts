import { fileKindOf } from '@arbolitos/domain/desk/fileKind.ts';
import { CSV_MAX_BYTES } from '@arbolitos/domain/desk/limits.ts';
import { cleanLine } from '@arbolitos/domain/fields/text.ts';
import { withoutTextMark } from '@arbolitos/domain/writeCsv.ts';
import type { OpenedFile } from './grid.ts';
import { openCsv } from './openCsv.ts';
import { openWorkbook } from './openWorkbook.ts';

/** How far into a workbook the sheet with the data is looked for. */
export const SHEETS_TRIED = 5;

/** Quotes after `=` keep a cell as text, and the parser leaves those that follow a space. */
export const cleanCell = (cell: string): string =>
  withoutTextMark(cleanLine(cell.replace(/^(?:=| +)"(.*)" *$/, '$1')));

export async function openFile(bytes: Uint8Array, worksheet?: string): Promise<OpenedFile> {
  if (bytes.length > CSV_MAX_BYTES) return { problem: 'too_large' };
  const fileKind = fileKindOf(bytes);
  if (fileKind === 'workbook') return openWorkbook(bytes, worksheet);
  return fileKind === 'other' ? openCsv(bytes) : { problem: 'not_text' };
}
