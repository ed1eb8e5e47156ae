import type { Language } from '@arbolitos/domain/language.ts';
import {
  formatPeriod,
  RETAINED,
  type Period,
  type Retained,
  type Retention,
} from '@arbolitos/domain/retention.ts';
import { z } from 'zod';
import { checkSchema } from './checkSchema.ts';
import type { YamlFile } from './parseYaml.ts';
import { fold, plainFields } from './plainFields.ts';

const { object, plain } = plainFields;

export const RETENTION_FILE = 'retention.yml';

/** `apply_retention` refuses less, too. */
const SHORTEST_DAYS = 30;
const LONGEST_YEARS = 10;

const UNITS: { unit: Period['unit']; days: number; spelling: RegExp }[] = [
  { unit: 'day', days: 1, spelling: /^(day|dia)s?$/ },
  { unit: 'month', days: 30, spelling: /^(months?|mes|meses)$/ },
  { unit: 'year', days: 365, spelling: /^(year|ano)s?$/ },
];

/** The unit is never guessed: a 90 that meant months must not delete after as many days. */
const period = plain.transform((typed, context): Period => {
  const [, digits, word = ''] = /^(\d+) ?([a-z]+)\.?$/.exec(fold(typed)) ?? [];
  const known = UNITS.find(({ spelling }) => spelling.test(word));
  if (!known) {
    context.addIssue('Write a whole number and its unit, like 90 days, 6 months or 2 years.');
    return z.NEVER;
  }
  const count = Number(digits);
  if (count * known.days < SHORTEST_DAYS)
    context.addIssue(`Write at least ${SHORTEST_DAYS} days: what is deleted cannot be brought back.`);
  if (count * known.days > LONGEST_YEARS * 365) context.addIssue(`Write at most ${LONGEST_YEARS} years.`);
  return { count, unit: known.unit };
});

export function readRetention(file: YamlFile): Retention {
  return checkSchema(object({ unpaidCheckouts: period, sentMail: period, messages: period }), file);
}

const LIKE_ITS_NAME = /(^|\/)ret+en[a-z]*( ?\(\d+\))?\.(ya?ml|txt)(\.\w+)?$/;
const A_PERIODS_LINE = new RegExp(`^\\s*(${RETAINED.join('|')})\\s*:`, 'im');

/**
 * Such a file would be passed over, and the defaults would delete what it meant to keep. Inside a folder
 * the name is not enough, since a project or a report may well be called `retenciones`.
 */
export function isMisnamedRetention(file: string, textOf: () => string): boolean {
  if (file === RETENTION_FILE || !LIKE_ITS_NAME.test(fold(file))) return false;
  return !file.includes('/') || A_PERIODS_LINE.test(textOf());
}

export const placeholderOf = (name: Retained): string => `{{retention.${name}}}`;

export const patternOf = (name: Retained): RegExp =>
  new RegExp(`\\{\\{\\s*retention\\.${name}\\s*\\}\\}`, 'gi');

/** Writes the periods into a text. `retentionNow` is called only if the text asks for one. */
export function fillPeriods(text: string, language: Language, retentionNow: () => Retention): string {
  return RETAINED.reduce(
    (filled, name) => filled.replace(patternOf(name), () => formatPeriod(retentionNow()[name], language)),
    text,
  );
}
