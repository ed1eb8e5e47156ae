import type { Language } from './language.ts';

/** What is kept only for a time: an unpaid checkout's personal data, a sent e-mail's body, and a message. */
export const RETAINED = ['unpaidCheckouts', 'sentMail', 'messages'] as const;
export type Retained = (typeof RETAINED)[number];

export interface Period {
  count: number;
  unit: 'day' | 'month' | 'year';
}

export type Retention = Record<Retained, Period>;

/** "90 days", "2 años". The English is also what PostgreSQL reads as an interval. */
export function formatPeriod({ count, unit }: Period, language: Language): string {
  return count.toLocaleString(language, { style: 'unit', unit, unitDisplay: 'long', useGrouping: false });
}
