import type { Words } from '@arbolitos/content-loader/generated/words/index.ts';
import { LINE_MAX_LENGTH, PASSWORD_MIN_LENGTH } from '@arbolitos/domain/desk/limits.ts';
import { parseCount } from '@arbolitos/domain/fields/count.ts';
import { checkEmail } from '@arbolitos/domain/fields/email.ts';
import { checkLine, checkParagraphs, cleanLine } from '@arbolitos/domain/fields/text.ts';
import { formatAmount } from '@arbolitos/domain/money.ts';
import { parseAmount } from '@arbolitos/domain/parseAmount.ts';
import type { ReactElement } from 'react';
import { today, type FieldName } from '../DeskPage/facts.ts';
import { megabytes } from '../files.ts';

export interface Option {
  value: string;
  label: string;
}

export type Values<Name extends FieldName> = Record<Name, string>;

/** What a field's own control is given. */
export interface OwnControlProps {
  id?: string;
  name: string;
  label: string;
  hint?: string;
  error?: string;
  required: boolean;
  value: string;
  onChange(value: string): void;
}

export interface FormField<Name extends FieldName = FieldName> {
  name: Name;
  /** One line of text by default. A `count` is at least 1. An `amount` is whole pesos, and an `exactAmount` may have centavos. A ticked `checkbox` has a value that is not blank. */
  kind?:
    | 'text'
    | 'email'
    | 'password'
    | 'newPassword'
    | 'pastDay'
    | 'comingDay'
    | 'day'
    | 'count'
    | 'countOrNone'
    | 'amount'
    | 'exactAmount'
    | 'checkbox'
    | 'file';
  /** Makes it a choice. */
  options?: Option[];
  hint?: string;
  initial?: string | null;
  optional?: boolean;
  /** Characters, a count or bytes, by its kind. */
  max?: number;
  rows?: number;
  accept?: string;
  /** Lets a `file` be several. */
  maxFiles?: number;
  /** Draws the field, where no `kind` does. */
  control?: (props: OwnControlProps) => ReactElement;
  /** A value that follows the other fields, until the member types another. */
  suggest?: (values: Partial<Values<FieldName>>) => string;
  /** It is asked for only while this holds. */
  when?: (values: Partial<Values<FieldName>>) => boolean;
  /** What else about it follows the other fields. */
  adapt?: (values: Partial<Values<FieldName>>) => Pick<FormField, 'hint' | 'options' | 'optional' | 'check'>;
  /** A rule of its own, which gives the problem in words. */
  check?: (typed: string) => string | undefined;
}

export interface Problem {
  key: keyof Words['desk']['problems'];
  max?: number;
}

/** 0 for what is no whole number. */
export const countOf = (typed: string): number => parseCount(typed) ?? 0;

export function centavosOf(typed: string): number {
  const parsed = parseAmount(typed, { withCentavos: true });
  return 'centavos' in parsed ? parsed.centavos : 0;
}

/** As a field holds it. */
export const typedAmount = (centavos: number): string => formatAmount(centavos, { short: true });

export const lineOrNull = (typed: string): string | null => cleanLine(typed) || null;

export function problemOf(field: FormField, typed: string, files: File[] = []): Problem | undefined {
  const { kind, max = LINE_MAX_LENGTH, maxFiles = 1 } = field;
  const unless = (isGood: boolean, key: Problem['key'], limit = max): Problem | undefined =>
    isGood ? undefined : { key, max: limit };
  if (kind === 'checkbox') return undefined;
  if (cleanLine(typed) === '') return unless(!!field.optional, 'required');

  switch (kind) {
    case 'password':
      return undefined;
    case 'newPassword':
      return unless(typed.length >= PASSWORD_MIN_LENGTH, 'shortPassword', PASSWORD_MIN_LENGTH);
    case 'email':
      return unless(!checkEmail(typed), 'email');
    case 'pastDay':
      return unless(/^20\d\d-|^19\d\d-/.test(typed), 'year') ?? unless(typed <= today(), 'future');
    case 'comingDay':
      return unless(/^2\d{3}-/.test(typed), 'year') ?? unless(typed >= today(), 'past');
    case 'day':
      return unless(/^2\d{3}-/.test(typed), 'year');
    case 'count':
      return unless(countOf(typed) >= 1 && countOf(typed) <= max, 'count');
    case 'countOrNone':
      return unless((parseCount(typed) ?? Infinity) <= max, 'countOrNone');
    case 'amount':
      return unless('centavos' in parseAmount(typed), 'amount');
    case 'exactAmount':
      return unless(centavosOf(typed) > 0, 'exactAmount');
    case 'file':
      return (
        unless(files.length <= maxFiles, 'manyFiles', maxFiles) ??
        unless(
          files.every(({ size }) => size <= max),
          'fileTooLarge',
          megabytes(max),
        )
      );
    case 'text':
      return unless(!checkParagraphs(typed, { max }), 'tooLong');
    default:
      return unless(!checkLine(typed, { max }), 'tooLong');
  }
}

export function optionsOf<Value extends string>(
  values: readonly Value[],
  label: (value: Value) => string,
): Option[] {
  return values.map((value) => ({ value, label: label(value) }));
}
