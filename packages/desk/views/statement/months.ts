import { MONTHS } from '@arbolitos/domain/dates.ts';
import { today } from '../../kit/DeskPage/facts.ts';
import type { Vocabulary } from '../ledger/vocabulary.ts';

export const thisMonth = (): string => today().slice(0, 7);

export const monthOrNone = (text = ''): string | undefined =>
  /^(19|20)\d\d-(0[1-9]|1[0-2])$/.test(text) ? text : undefined;

function dayIn(month: string, monthsLater: number, date: number): string {
  const [year = 0, number = 0] = month.split('-').map(Number);
  return new Date(Date.UTC(year, number - 1 + monthsLater, date)).toISOString().slice(0, 10);
}

export const addMonths = (month: string, months: number): string => dayIn(month, months, 1).slice(0, 7);

export const daysOf = (month: string): { from: string; to: string } => ({
  from: dayIn(month, 0, 1),
  to: dayIn(month, 1, 0),
});

/** "Noviembre de 2026". */
export function monthName(month: string, { t, language }: Vocabulary): string {
  const [year, number] = month.split('-');
  const name = MONTHS[language].split(' ')[Number(number) - 1] ?? '';
  return t('statement.monthName', { month: name.charAt(0).toUpperCase() + name.slice(1), year });
}
