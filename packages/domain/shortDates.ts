// Apart from dates.ts, which public pages carry.
import { MONTHS } from './dates.ts';
import type { Language } from './language.ts';

/** Of a day or a month. */
export const shortMonth = (day: string, language: Language): string =>
  MONTHS[language].split(' ')[Number(day.slice(5, 7)) - 1]?.slice(0, 3) ?? '';

/** "30 ago 2025", from a bare day. */
export function shortDate(day: string, language: Language): string {
  const [year, month, number] = [day.slice(0, 4), shortMonth(day, language), Number(day.slice(8))];
  return language === 'es' ? `${number} ${month} ${year}` : `${month} ${number}, ${year}`;
}
