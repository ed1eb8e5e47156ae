import { OLD_ID_MAX_LENGTH } from '@arbolitos/domain/desk/limits.ts';
import { parseTreeId } from '@arbolitos/domain/donations/codes.ts';
import type { DonorType } from '@arbolitos/domain/donations/kinds.ts';
import { parseCount } from '@arbolitos/domain/fields/count.ts';
import { checkEmail, normalizeEmail } from '@arbolitos/domain/fields/email.ts';
import { characterCount } from '@arbolitos/domain/fields/text.ts';
import type { Position } from '@arbolitos/domain/life/shapes.ts';
import { parseAmount } from '@arbolitos/domain/parseAmount.ts';
import { slugOf } from '../kit/slug.ts';
import type { SheetProblemCode } from '../port/imports.ts';
import { readDay } from './readDay.ts';

/** Reads a cell that is not blank. */
export type CellReader<Value> = (cell: string) => { value: Value } | { problem: SheetProblemCode };

export interface KnownProject {
  slug: string;
  /** In every language. */
  names: readonly string[];
  /** Without it, no position is refused as far from the project. */
  location?: Position;
}

/** A lost letter, or UTF-8 that was opened in another encoding and saved again. */
const GARBLED = /\uFFFD|[ÃÂ][\u00A1-\u00BF]/;

const SCIENTIFIC = /^-?\d(?:[.,]\d+)?e[+-]?\d{1,2}$/i;

/** A measure with no exponent, and with all its decimals. */
export const inFull = (cell = ''): string =>
  SCIENTIFIC.test(cell) ? String(Number(cell.replace(',', '.'))) : cell;

export const textUpTo =
  (max: number): CellReader<string> =>
  (value) => {
    if (GARBLED.test(value)) return { problem: 'garbled_text' };
    return characterCount(value) > max ? { problem: 'too_long' } : { value };
  };

export const dayUpTo =
  (today: string, read = readDay): CellReader<string> =>
  (cell) => {
    const day = read(cell);
    return 'value' in day && day.value > today ? { problem: 'future_date' } : day;
  };

export function projectAmong(projects: readonly KnownProject[]): CellReader<string> {
  const slugs = new Map(
    projects.flatMap(({ slug, names }) => [slug, ...names].map((name) => [slugOf(name), slug])),
  );
  return (cell) => {
    const value = slugs.get(slugOf(cell));
    return value ? { value } : { problem: 'unknown_project' };
  };
}

export const oldId: CellReader<string> = (cell) =>
  /^\d(?:[.,]\d+)?e\+\d+$/i.test(cell) || !/[a-z0-9]/i.test(cell)
    ? { problem: 'invalid_id' }
    : textUpTo(OLD_ID_MAX_LENGTH)(cell);

export const treeOrOldId: CellReader<string> = (cell) => {
  const value = parseTreeId(cell);
  if (value) return { value };
  return /^arb-\w{4}-\w{4}$/i.test(cell) ? { problem: 'invalid_id' } : oldId(cell);
};

export const email: CellReader<string> = (cell) =>
  checkEmail(cell) ? { problem: 'invalid_email' } : { value: normalizeEmail(cell) };

/** `7.050E+01`, as a spreadsheet saves a number in its scientific format, becomes `70.50`. */
function withoutExponent(cell: string): string {
  if (!SCIENTIFIC.test(cell)) return cell;
  const number = Number(inFull(cell));
  return Number(number.toFixed(2)) === number ? number.toFixed(2) : cell;
}

export const treeCount: CellReader<number> = (cell) => {
  const value = parseCount(withoutExponent(cell).replace(/[.,]0{1,2}$/, ''));
  return value ? { value } : { problem: 'invalid_count' };
};

/** Unlike a new gift, an old one may be zero, which accountants write `$ -`. */
export const amount: CellReader<number> = (typed) => {
  const cell = withoutExponent(typed.normalize('NFKC'));
  if (/^\$? ?(?:-|0(?:[.,]00?)?)$/.test(cell)) return { value: 0 };
  const parsed = parseAmount(cell, { withCentavos: true });
  return 'centavos' in parsed ? { value: parsed.centavos } : { problem: 'invalid_amount' };
};

/** In metres, as in `5`, `±4,7 m` or `+/- 12`. Phones write 0 when they do not know it. */
export const accuracy: CellReader<number | null> = (cell) => {
  const [, figure] =
    /^(?:±|\+\/?-)? ?(\d{1,5}(?:[.,]\d+)?) ?(?:m|mts?|met(?:ro|re|er)s?)?\.?$/i.exec(inFull(cell)) ?? [];
  return figure ? { value: Number(figure.replace(',', '.')) || null } : { problem: 'invalid_accuracy' };
};

export const donorType: CellReader<DonorType> = (cell) => {
  if (/^persona?s?$/i.test(cell)) return { value: 'person' };
  return /^(?:empresas?|company)$/i.test(cell) ? { value: 'company' } : { problem: 'invalid_donor_type' };
};

/** Without case, accents or spacing. */
const wordOf = (cell: string): string => slugOf(cell).replaceAll('-', '');

const PESOS = /^(?:mx[np]?|mn|mex|monedanacional|(?:mxn)?(?:mexican)?pesos?(?:mexicanos?|mxn?)?)$/;

export const currency: CellReader<'MXN'> = (cell) =>
  cell === '$' || PESOS.test(wordOf(cell)) ? { value: 'MXN' } : { problem: 'other_currency' };

const PAID =
  /^(?:(?:pag|cobr|complet|aprob|confirm|acredit|liquid|deposit|aplic)ad[oa]|recibid[oa]|complet[oa]|exitos[oa]|paid|completed?|succe(?:eded|ss|ssful)|approved|confirmed|received|ok|si|yes|true|verdadero)$/;
const NOT_PAID =
  /^(?:(?:reembols|cancel|anul|rechaz|declin|expir|nopag)ad[oa]|(?:fall|venc|revert)id[oa]|devuelt[oa]|reembolso|devolucion|contracargo|pendiente|sinpagar|porpagar|refund(?:ed)?|cancell?ed|void(?:ed)?|failed|declined|denied|reversed|expired|chargeback|pending|unpaid|no|false|falso)$/;

/** A partial refund is neither, since the amount that stayed is not known. */
export const isPaid: CellReader<boolean> = (cell) => {
  const word = wordOf(cell);
  return PAID.test(word) || NOT_PAID.test(word) ? { value: PAID.test(word) } : { problem: 'unknown_status' };
};
