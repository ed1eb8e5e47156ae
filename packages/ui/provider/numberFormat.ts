import { formatCount } from '@arbolitos/domain/numbers.ts';
import type { FormatFunction, i18n } from 'i18next';

/** These variables name something, and count nothing. */
const LABELS = ['year', 'number', 'line', 'otherLine'];

export const isCount = (variable: string, value: unknown): value is number =>
  typeof value === 'number' && !LABELS.includes(variable);

/**
 * Writes every number in a text as amounts are written. On its own, i18next writes Spain's "14.285".
 * It is no option of i18next's, because the site's options travel as JSON.
 */
export function applyNumberFormat({ services }: i18n): void {
  const format: FormatFunction = (value, name, language, options) => {
    if (isCount(options?.interpolationkey, value)) return formatCount(value);
    return name ? services.formatter?.format(value, name, language, options) : value;
  };
  Object.assign(services.interpolator, { format, alwaysFormat: true });
}
