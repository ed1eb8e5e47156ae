import { GIFT_CODES_AT_ONCE, LINE_MAX_LENGTH } from '@arbolitos/domain/desk/limits.ts';
import { checkEmail, normalizeEmail } from '@arbolitos/domain/fields/email.ts';
import type { Addressee } from '../port/giftCodes.ts';
import type { SheetProblemCode } from '../port/imports.ts';
import { entriesOf, type Entry } from './addressLines.ts';
import type { OpenedFile, Reading } from './grid.ts';
import { openText } from './openCsv.ts';
import { cleanCell, openFile, SHEETS_TRIED } from './openFile.ts';
import { textUpTo } from './readCells.ts';

export interface LeftOut {
  line: number;
  text: string;
  reason: 'invalid' | 'missing' | 'repeated' | 'badName' | 'brokenQuotes';
}

export interface AddressList {
  people: (Addressee & { line: number })[];
  leftOut: LeftOut[];
  /** Why nothing could be read. */
  problem?: SheetProblemCode | 'noAddresses' | 'manyColumns' | 'tooMany';
  /** The one that was read, in a workbook that has several. */
  worksheet?: string;
}

const refused = (problem: AddressList['problem']): AddressList => ({ people: [], leftOut: [], problem });

const readName = textUpTo(LINE_MAX_LENGTH);

/** The separator that leaves the most whole addresses. Failing any, one that cuts no line. */
function bestOf(readings: Reading[]): Reading | undefined {
  const scored = readings.map((reading) => {
    const cells = reading.start.flat();
    const whole = cells.filter((cell) => !cell.includes('|') && !checkEmail(cleanCell(cell))).length;
    const hasHeadings = reading.start.some((line) => line.length > 1 && !line.join().includes('@'));
    return { reading, whole, cells: whole > 0 || hasHeadings ? cells.length : -cells.length };
  });
  return scored.sort((one, other) => other.whole - one.whole || other.cells - one.cells)[0]?.reading;
}

function sortOut(entries: Entry[], broken: ReadonlySet<number | undefined> = new Set()): AddressList {
  const list: AddressList = { people: [], leftOut: [] };
  const seen = new Set<string>();
  for (const { line, address, name } of entries) {
    const email = normalizeEmail(address).replace(/^mailto:/, '');
    const leaveOut = (reason: LeftOut['reason'], text = address): void =>
      void list.leftOut.push({ line, reason, text: text.slice(0, LINE_MAX_LENGTH) });
    if (broken.has(line - 1)) leaveOut('brokenQuotes');
    else if (!email) leaveOut('missing', name);
    else if (checkEmail(email)) leaveOut('invalid');
    else if (seen.has(email)) leaveOut('repeated');
    else if ('problem' in readName(name)) leaveOut('badName', name);
    else {
      seen.add(email);
      list.people.push({ line, email, name: name || null });
    }
  }
  return list.people.length > GIFT_CODES_AT_ONCE ? refused('tooMany') : list;
}

function listIn(file: OpenedFile): AddressList {
  if ('problem' in file) return refused(file.problem);
  const { lines = [], broken } = bestOf(file.readings)?.whole() ?? {};
  if (!lines.some((cells) => cells.some((cell) => cell.includes('@')))) return refused('noAddresses');
  const entries = entriesOf(lines.map((cells) => cells.map(cleanCell)));
  if (!entries) return refused('manyColumns');
  const { names = [], chosen } = file.worksheets ?? {};
  return { ...sortOut(entries, broken), ...(names.length > 1 && { worksheet: chosen }) };
}

/** The people in pasted text, a CSV file or a workbook, whose cover sheet is passed over. */
export async function readAddressees(given: string | Uint8Array): Promise<AddressList> {
  // A mail program's quotes around a name are not those of a cell.
  if (typeof given === 'string') return listIn(await openText(given.replace(/"([^"\n<>]*)"(?= *<)/g, '$1')));
  const file = await openFile(given);
  let list = listIn(file);
  for (const name of file.worksheets?.names.slice(1, SHEETS_TRIED) ?? [])
    if (list.problem === 'noAddresses') list = listIn(await openFile(given, name));
  return list;
}
