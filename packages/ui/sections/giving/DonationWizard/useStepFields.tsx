import type { Detail } from '@arbolitos/domain/donations/details.ts';
import type { DonationDraft } from '@arbolitos/domain/donations/draft.ts';
import { PUBLIC_NAME_MAX_LENGTH, TREE_NAME_MAX_LENGTH } from '@arbolitos/domain/donations/fields.ts';
import { MAX_ONLINE_AMOUNT } from '@arbolitos/domain/donations/pledge.ts';
import { NAME_MAX_LENGTH } from '@arbolitos/domain/limits.ts';
import { formatMxn } from '@arbolitos/domain/money.ts';
import type { FieldInputProps } from 'formik';
import { startTransition, useEffect, useId, useRef, useState, type FocusEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ErrorSummary } from '../../../primitives/ErrorSummary/ErrorSummary.tsx';
import type { Problems } from '../../../primitives/Field/checks.ts';
import { isBlank, problemsOf } from './rules.ts';
import { usePrintWarning } from './usePrintWarning.tsx';
import type { Wizard } from './useWizard.ts';

type NamedField =
  'monthlyAmount' | 'singleAmount' | 'firstName' | 'lastName' | 'phone' | Detail | 'publicName' | 'giftCode';
type FieldName = NamedField | 'email' | `treeNames[${number}]`;

export interface StepFields {
  /** The props of a text field. */
  field: (
    name: FieldName,
  ) => FieldInputProps<string> & { id: string; label: string; hint?: ReactNode; error?: string };
  problems: Problems;
  /** Whether the step is in order. If not, it shows every error and moves focus to `summary`. */
  accept: () => boolean;
  summary: ReactNode;
  /** How often `accept` has said no. */
  refusals: number;
}

/** More typing cannot mend these, so they show at once. */
const EVIDENT = ['tooLong', 'wholePesos', 'aboveMaximum'];

const ON_CERTIFICATE: FieldName[] = ['firstName', 'lastName', 'dedication'];

const treeNumberOf = (name: string): number => Number(/\d+/.exec(name)?.[0] ?? -1) + 1;

/** Labels and errors for the fields of one step of one card. */
export function useStepFields({ form }: Wizard, draft: DonationDraft): StepFields {
  const { t } = useTranslation('donate');
  const { t: giving } = useTranslation('giving');
  const { t: common } = useTranslation('common');
  const printWarning = usePrintWarning();
  const idPrefix = useId();
  const summary = useRef<HTMLDivElement>(null);
  const [refusals, setRefusals] = useState(0);
  useEffect(() => summary.current?.focus(), [refusals]);
  const problems = problemsOf(draft);

  const labelOf = (name: FieldName): string => {
    if (name === 'email') return giving('email.label');
    const number = treeNumberOf(name);
    return number ? t('fields.treeName', { number }) : t(`fields.${name as NamedField}`);
  };

  const describe = (name: FieldName, problem: string): string | undefined => {
    if (problem === 'tooLong') {
      const usualMax = name === 'publicName' ? PUBLIC_NAME_MAX_LENGTH : NAME_MAX_LENGTH;
      return common('form.tooLong', {
        field: labelOf(name),
        max: treeNumberOf(name) ? TREE_NAME_MAX_LENGTH : usualMax,
      });
    }
    if (problem === 'wholePesos' || problem === 'aboveMaximum') {
      return t(`errors.${problem}`, { max: formatMxn(MAX_ONLINE_AMOUNT, { short: true }) });
    }
    switch (name) {
      case 'email':
        return giving('email.error');
      case 'monthlyAmount':
      case 'singleAmount':
        return t('errors.amount');
      case 'firstName':
      case 'lastName':
      case 'phone':
      case 'publicName':
      case 'giftCode':
        return t(`errors.${name}`);
      default:
        return undefined;
    }
  };

  const field: StepFields['field'] = (name) => {
    const problem = problems[name];
    const { touched, value } = form.getFieldMeta(name);
    // Passing through an empty field is no mistake, and an error would move the page under the finger.
    const isDue = problem && (refusals > 0 || EVIDENT.includes(problem) || (touched && !isBlank(value)));
    return {
      ...form.getFieldProps(name),
      // A field is left by a tap on something else, whose answer comes first.
      onBlur: (event: FocusEvent) => startTransition(() => form.handleBlur(event)),
      id: idPrefix + name,
      label: labelOf(name),
      ...(ON_CERTIFICATE.includes(name) && { hint: printWarning(value) }),
      error: isDue ? describe(name, problem) : undefined,
    };
  };

  const errors = Object.entries(problems).flatMap(([name, problem = '']) => {
    const message = describe(name as FieldName, problem);
    return message ? [{ fieldId: idPrefix + name, message }] : [];
  });

  return {
    field,
    problems,
    refusals,
    accept() {
      const isInOrder = Object.keys(problems).length === 0;
      if (!isInOrder) setRefusals(refusals + 1);
      return isInOrder;
    },
    summary: refusals > 0 && errors.length > 0 && <ErrorSummary ref={summary} errors={errors} />,
  };
}
