import type {
  ColumnMeaning,
  ImportKind,
  SheetColumn,
  SheetProblem,
  SheetProblemCode,
} from '../port/imports.ts';
import { headingKey, isRepeatable } from './headings.ts';

type Meanings = readonly (ColumnMeaning | null)[];

/** Each inner list needs one of its columns. */
const REQUIRED_COLUMNS: Record<ImportKind, [SheetColumn, ...SheetColumn[]][]> = {
  planting: [['id'], ['plantedOn'], ['species']],
  history: [['donatedOn', 'plantedOn']],
  visits: [['id'], ['visitedOn'], ['condition']],
};

/** Trees or pesos? */
const VAGUE_HEADINGS = ['cantidad', 'quantity', 'qty', 'total', 'numero', 'number'];
const OTHER_CURRENCY =
  /\b(?:usd?|cop|eur|cad|dl+s|d[oó]lar(?:es)?|dollars?|euros?|colombianos|centavos|cents|miles)\b|€/i;
const MONTH_FIRST = /[([] *(?:mm?|mes|month)\W+(?:dd?|d[ií]a|day)\b/i;

export const missingColumns = (kind: ImportKind, meanings: Meanings): SheetColumn[] =>
  REQUIRED_COLUMNS[kind].flatMap((needed) =>
    needed.some((one) => meanings.includes(one)) ? [] : [needed[0]],
  );

/** Why the column at this place cannot be read as what it is said to be. */
export function columnProblem(
  heading: string,
  place: number,
  meanings: Meanings,
): SheetProblemCode | undefined {
  const meaning = meanings[place];
  if (!meaning) return 'unknown_column';
  if (meaning === 'leftOut') return undefined;
  if (meanings.indexOf(meaning) < place && !isRepeatable(meaning)) return 'duplicate_column';
  if (meaning === 'position' && meanings.includes('latitude')) return 'two_positions';
  if (meaning === 'amount' && OTHER_CURRENCY.test(heading.replaceAll('_', ' '))) return 'other_currency';
  return MONTH_FIRST.test(heading) ? 'month_first_date' : undefined;
}

export function checkColumns(
  kind: ImportKind,
  headings: readonly string[],
  meanings: Meanings,
): SheetProblem[] {
  return [
    ...missingColumns(kind, meanings).map((column): SheetProblem => ({ code: 'missing_column', column })),
    ...headings.flatMap((value, place): SheetProblem[] => {
      const code = columnProblem(value, place, meanings);
      const meaning = meanings[place] ?? 'leftOut';
      return code ? [{ code, column: meaning === 'leftOut' ? undefined : meaning, value }] : [];
    }),
  ];
}

/** Where nobody was asked, a column that may hold the trees or the pesos is not left out. */
export function vagueColumns(
  kind: ImportKind,
  headings: readonly string[],
  meanings: Meanings,
): SheetProblem[] {
  if (kind !== 'history' || (meanings.includes('count') && meanings.includes('amount'))) return [];
  return headings
    .filter((heading) => VAGUE_HEADINGS.includes(headingKey(heading)))
    .map((value) => ({ code: 'vague_column', value }));
}
