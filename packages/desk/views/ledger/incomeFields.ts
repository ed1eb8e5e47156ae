import type { TFunction } from 'i18next';
import { oneOf } from '../../app/routes/places.ts';
import {
  lineOrNull,
  optionsOf,
  type FormField,
  type Option,
  type Values,
} from '../../kit/DeskForm/fields.ts';
import type { IncomeClass } from '../../port/books.ts';
import { INCOME_KINDS } from '../../port/ledger.ts';

/** What money was for. `others` are further choices, which need no description. */
export function incomeFields(t: TFunction<'desk'>, others: Option[] = []): FormField<'kind' | 'concept'>[] {
  return [
    { name: 'kind', options: [...others, ...optionsOf(INCOME_KINDS, (kind) => t(`income.kinds.${kind}`))] },
    {
      name: 'concept',
      hint: t('income.conceptHint'),
      when: ({ kind }) => !others.some(({ value }) => value === kind),
    },
  ];
}

export function classOf({ kind, concept }: Values<'kind' | 'concept'>): IncomeClass {
  const incomeKind = oneOf(INCOME_KINDS, kind) ?? null;
  return { incomeKind, concept: incomeKind && lineOrNull(concept) };
}
