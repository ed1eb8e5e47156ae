import type { FieldError } from '@arbolitos/domain/fields/text.ts';
import { answerIn, type SendAnswer, type SendLimit, type SendResult } from '@arbolitos/domain/forms/form.ts';
import { useFormik } from 'formik';
import {
  useEffect,
  useId,
  useRef,
  useState,
  type FormEvent,
  type InputHTMLAttributes,
  type ReactElement,
  type ReactNode,
} from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { useEarlyInput } from '../../hooks/useEarlyInput.ts';
import { useFormDraft } from '../../hooks/useFormDraft.ts';
import { hideIdleNoscript } from '../../tokens/mixins.ts';
import { media, space } from '../../tokens/tokens.ts';
import { Button } from '../Button/Button.tsx';
import { ErrorSummary } from '../ErrorSummary/ErrorSummary.tsx';
import { problemsIn, worded } from '../Field/checks.ts';
import { Notice } from '../Notice/Notice.tsx';
import { PrivacyNote } from '../PrivacyNote/PrivacyNote.tsx';
import { TextArea } from '../TextArea/TextArea.tsx';
import { TextField } from '../TextField/TextField.tsx';
import type { ToastMessage } from '../Toast/Toast.tsx';
import { useToast } from '../Toast/ToastProvider.tsx';

export interface EntryField<Name extends string> extends Pick<
  InputHTMLAttributes<HTMLInputElement>,
  'type' | 'autoComplete' | 'inputMode' | 'required'
> {
  name: Name;
  label: string;
  hint?: string;
  multiline?: boolean;
  /** Shares a row with its neighbour where there is room. */
  half?: boolean;
  check: (typed: string) => FieldError | undefined;
  describe: (error: FieldError) => string;
}

export interface EntryFormProps<Name extends string> {
  /** The fields, in order, each with its rule and messages. */
  fields: EntryField<Name>[];
  /** Shown after the fields, for a control whose value the caller keeps. */
  children?: ReactNode;
  /** The words of the button. */
  submitLabel: string;
  /** What the data is used for, for the short privacy notice. */
  purpose: string;
  /** The toast for each result of `onSend`, and for an exception. */
  outcomes: Record<SendResult | 'unexpected', Omit<ToastMessage, 'variant'>> & {
    repeated?: Omit<ToastMessage, 'variant'>;
  };
  /** The description for `limited`, when `onSend` says which limit applied. */
  describeLimit?: (refusal: SendLimit) => string;
  /** Sends valid values, and the form empties after `sent`. It may reject with a `Failure`: `rate_limited`, with the limit as its details, or `repeated`. */
  onSend: (values: Record<Name, string>) => Promise<SendResult>;
  /** Called when a field takes focus: the time to fetch what sending needs. */
  onTouch?: () => void;
}

const Form = styled.form`
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: ${space[5]} ${space[4]};
  ${hideIdleNoscript}

  > * {
    grid-column: 1 / -1;
  }
  ${media.sm} {
    > .half {
      grid-column: auto;
    }
    > button {
      justify-self: start;
    }
  }
`;

/**
 * A one-step form that leaves an entry with the organisation, such as a message or a registration. Errors show after the first attempt, and a failure keeps all that was typed, as does leaving the page if the provider has `drafts`.
 *
 * **Use something else** for a form with steps or choices: build it from the fields.
 *
 * **Keyboard and screen readers:** Enter sends it, and focus stays where it was. A refused attempt moves focus to a summary that links to each faulty field; the result is a toast.
 */
export function EntryForm<Name extends string>({
  fields,
  children,
  submitLabel,
  purpose,
  outcomes,
  describeLimit,
  onSend,
  onTouch,
}: EntryFormProps<Name>): ReactElement {
  const { t } = useTranslation('common');
  const showToast = useToast();
  const idPrefix = useId();
  const summary = useRef<HTMLDivElement>(null);
  const [refusals, setRefusals] = useState(0);
  const hasSent = useRef(false);

  const outcomeOf = (answer: SendAnswer | 'unexpected'): ToastMessage =>
    typeof answer === 'string'
      ? (outcomes[answer] ?? outcomes.sent)
      : { ...outcomes.limited, ...(describeLimit && { description: describeLimit(answer) }) };

  const checks = Object.fromEntries(
    fields.map(({ name, check, describe }) => [name, worded(check, describe)]),
  );
  const form = useFormik<Record<string, string>>({
    initialValues: Object.fromEntries(fields.map(({ name }) => [name, ''])),
    validate: (values) => problemsIn(checks, values),
    validateOnBlur: false,
    validateOnChange: refusals > 0,
    async onSubmit(values, { resetForm }): Promise<void> {
      const answer = await onSend(values).catch((error: unknown) => {
        const refusal = answerIn(error);
        if (!refusal) console.error(error);
        return refusal ?? ('unexpected' as const);
      });
      const isIn = answer === 'sent' || answer === 'repeated';
      showToast({ ...outcomeOf(answer), variant: isIn ? 'default' : 'destructive' });
      if (!isIn) return;
      hasSent.current = true;
      setRefusals(0);
      resetForm();
      eraseDraft();
    },
  });
  // Its fields tell one form from another, and are the same in both languages.
  const eraseDraft = useFormDraft(fields.map(({ name }) => name).join(), form);
  const formRef = useEarlyInput((name, typed) => void form.setFieldValue(name, typed));

  const submit = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    // A second tap can come just after the first has emptied the form.
    if (form.isSubmitting || (hasSent.current && !form.dirty)) return;
    await form.submitForm();
    if (fields.some(({ name, check }) => check(form.values[name] ?? ''))) setRefusals((count) => count + 1);
  };
  useEffect(() => summary.current?.focus(), [refusals]);

  const errors = fields.flatMap(({ name }) => {
    const message = form.errors[name];
    return message ? [{ fieldId: idPrefix + name, message }] : [];
  });

  return (
    <Form ref={formRef} method="dialog" noValidate onSubmit={submit} onFocus={onTouch}>
      <noscript>
        <Notice>{t('form.needsScripts')}</Notice>
      </noscript>
      {errors.length > 0 && <ErrorSummary ref={summary} errors={errors} />}
      {fields.map(({ name, multiline, half, check, describe, ...attributes }) => {
        const Control = multiline ? TextArea : TextField;
        return (
          <Control
            key={name}
            id={idPrefix + name}
            className={half ? 'half' : undefined}
            error={form.errors[name]}
            {...attributes}
            {...form.getFieldProps(name)}
          />
        );
      })}
      {children}
      <PrivacyNote purpose={purpose} />
      <Button type="submit" variant="primary" size="large" aria-disabled={form.isSubmitting || undefined}>
        {form.isSubmitting ? t('form.sending') : submitLabel}
      </Button>
    </Form>
  );
}
