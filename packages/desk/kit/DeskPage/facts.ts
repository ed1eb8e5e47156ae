import type { Words } from '@arbolitos/content-loader/generated/words/index.ts';
import { dayInMexico, formatLongDate, TIME_ZONE } from '@arbolitos/domain/dates.ts';
import { LOCALES, type Language } from '@arbolitos/domain/language.ts';
import { formatPosition } from '@arbolitos/domain/life/formatPosition.ts';
import type { Position } from '@arbolitos/domain/life/shapes.ts';
import { formatMxn } from '@arbolitos/domain/money.ts';
import { formatCount } from '@arbolitos/domain/numbers.ts';
import type { Fix } from '../../port/field.ts';
import type { Status } from './StatusBadge.tsx';

/** One vocabulary names a datum in forms, on cards and in the headings of exports. */
export type FieldName = keyof Words['desk']['fields'];

export type FactValue =
  | string
  | number
  | null
  | undefined
  | { day: string }
  | { instant: string }
  | { centavos: number }
  | { text: string; href: string };

/** A record in words, in the order in which it is shown and exported. */
export type Facts = Partial<Record<FieldName, FactValue>>;

/** How a list and a record's own page both put it into words. */
export interface RecordWords<Item> {
  title(item: Item): string;
  status(item: Item): Status;
  facts(item: Item): Facts;
}

export const day = (iso: string | null): FactValue => iso && { day: iso };
export const money = (centavos: number): FactValue => ({ centavos });
/** "-$350.00 MXN", for an amount that may be below zero. */
export const signedMxn = (centavos: number, options?: { short?: boolean }): string =>
  (centavos < 0 ? '-' : '') + formatMxn(Math.abs(centavos), options);
export const point = (position?: Position | null): string | null =>
  position ? formatPosition(position) : null;
export const fixFacts = (fix?: Fix | null): Facts => ({
  position: point(fix),
  accuracy: fix?.accuracy ? Math.ceil(fix.accuracy) : null,
});
/** An address may hold "?" and "&", which would add recipients or text to the reply. */
export const mailtoOf = (email: string): string => `mailto:${encodeURIComponent(email).replace('%40', '@')}`;
export const mailLink = (email: string | null): FactValue => email && { text: email, href: mailtoOf(email) };

export const today = (): string => dayInMexico(new Date());

/** Kept, because an export would make one for each row. */
const clocks: Partial<Record<Language, Intl.DateTimeFormat>> = {};

function timeOf(instant: string, language: Language): string {
  const options = { timeStyle: 'short', hourCycle: 'h23', timeZone: TIME_ZONE } as const;
  return (clocks[language] ??= new Intl.DateTimeFormat(LOCALES[language], options)).format(new Date(instant));
}

export function textOf(value: FactValue, language: Language): string {
  if (typeof value === 'number') return formatCount(value);
  if (!value || typeof value === 'string') return value ?? '';
  if ('centavos' in value) return signedMxn(value.centavos, { short: true });
  if ('day' in value) return formatLongDate(value.day, language);
  if ('instant' in value)
    return `${formatLongDate(value.instant, language)}, ${timeOf(value.instant, language)}`;
  return value.text;
}

/** Numbers and dates as a spreadsheet can add and sort them. */
export function cellOf(value: FactValue): string | number | null {
  if (!value || typeof value !== 'object') return value ?? null;
  if ('centavos' in value) return value.centavos / 100;
  if ('day' in value) return value.day.includes('T') ? dayInMexico(new Date(value.day)) : value.day;
  if ('instant' in value) return `${dayInMexico(new Date(value.instant))} ${timeOf(value.instant, 'en')}`;
  return value.text;
}
