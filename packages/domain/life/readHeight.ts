import { HEIGHT_MAX_CM } from './limits.ts';

export type HeightProblem =
  | 'invalid_height'
  /** Such as a bare `1.2`: it has to say `m` or `cm`. */
  | 'unclear_height';

export type ReadHeight = { value: number } | { problem: HeightProblem };

const UNITS = {
  mm: { centimetres: 0.1, names: /^(?:mm|mill?imet(?:ro|re|er)s?)$/ },
  cm: { centimetres: 1, names: /^(?:cms?|centimet(?:ro|re|er)s?)$/ },
  m: { centimetres: 100, names: /^(?:m|mts?|met(?:ro|re|er)s?)$/ },
  in: { centimetres: 2.54, names: /^(?:in|inch(?:es)?|pulg(?:adas?)?)$/ },
  ft: { centimetres: 30.48, names: /^(?:ft|feet|foot|pies?)$/ },
};
export type HeightUnit = keyof typeof UNITS;

/** Fewer centimetres than this are more likely metres. */
const SMALLEST_LIKELY_CM = 5;
/** More metres than this are more likely centimetres. */
const TALLEST_LIKELY_M = 20;

const plain = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().trim();

const unitNamed = (word: string): HeightUnit | undefined =>
  (Object.keys(UNITS) as HeightUnit[]).find((unit) => UNITS[unit].names.test(word));

/** The unit that a heading such as `Altura (m)` or `Height in cm` gives its column. */
export const heightUnitOf = (heading: string): HeightUnit | undefined =>
  plain(heading)
    .split(/[^a-z]+/)
    .flatMap((word) => unitNamed(word) ?? [])
    .at(-1);

function isUnclear(figure: string, written?: HeightUnit, assumed?: HeightUnit): boolean {
  const number = Number(figure);
  const unit = written ?? assumed;
  if (unit === 'm') return !written && number >= TALLEST_LIKELY_M;
  if (unit === 'in' || unit === 'ft') return false;
  // Its point may be one of thousands.
  if (/\.\d{3}$/.test(figure)) return true;
  if (figure.includes('.')) return number < (written ? SMALLEST_LIKELY_CM : TALLEST_LIKELY_M);
  return !unit && number < SMALLEST_LIKELY_CM;
}

/** In whole centimetres. A bare number is in the `assumed` unit of its field or column, or else in centimetres. */
export function readHeight(typed: string, assumed?: HeightUnit): ReadHeight {
  const text = plain(typed)
    .replace(/\s+/g, ' ')
    .replace(/^(\d+) ?m ?(\d\d)(?: ?cm)?$/, '$1.$2 m')
    .replace(',', '.');
  const [, figure = '', word] = /^(\d+|\d*\.\d+) ?(?:([a-z]+)\.?)?$/.exec(text) ?? [];
  const written = word ? unitNamed(word) : undefined;
  if (!Number(figure) || (word && !written)) return { problem: 'invalid_height' };
  if (isUnclear(figure, written, assumed)) return { problem: 'unclear_height' };
  const value = Math.round(Number(figure) * UNITS[written ?? assumed ?? 'cm'].centimetres);
  return value >= 1 && value <= HEIGHT_MAX_CM ? { value } : { problem: 'invalid_height' };
}
