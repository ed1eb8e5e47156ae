import { LOCALES, type Language } from './language.ts';

export const TIME_ZONE = 'America/Mexico_City';

export const DAY_MS = 86_400_000;

// Not from Intl: its first call blocks a cheap phone for a tenth of a second.
export const MONTHS: Record<Language, string> = {
  es: 'enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre',
  en: 'January February March April May June July August September October November December',
};

/** "30 de agosto de 2025". Takes an instant, or a bare day, which no time zone may shift. */
export function formatLongDate(isoDate: string, language: Language): string {
  const isBareDay = /^\d{4}-\d{2}-\d{2}$/.test(isoDate);
  const [year, month = 0, day] = (isBareDay ? isoDate : dayInMexico(new Date(isoDate)))
    .split('-')
    .map(Number);
  const name = MONTHS[language].split(' ')[month - 1];
  return language === 'es' ? `${day} de ${name} de ${year}` : `${name} ${day}, ${year}`;
}

/** "30 de agosto de 2025, 11:59 p.m.", for a deadline. */
export function formatDateTime(instant: string, language: Language): string {
  const style = { dateStyle: 'long', timeStyle: 'short', timeZone: TIME_ZONE } as const;
  return new Intl.DateTimeFormat(LOCALES[language], style).format(new Date(instant));
}

/** Made once, since making one costs far more time and memory than using it. */
let dayFormat: Intl.DateTimeFormat | undefined;

/** `2026-08-30`: the organisation's day, wherever the clock stands. */
export function dayInMexico(instant: Date): string {
  dayFormat ??= new Intl.DateTimeFormat('en-US', {
    timeZone: TIME_ZONE,
    year: 'numeric',
    month: '2-digit',
    day: '2-digit',
  });
  const parts = dayFormat.formatToParts(instant);
  return ['year', 'month', 'day'].map((type) => parts.find((part) => part.type === type)?.value).join('-');
}
