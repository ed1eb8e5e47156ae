import { randomUuid } from '@arbolitos/domain/randomUuid.ts';
import { Button } from '@arbolitos/ui/primitives/Button/Button.tsx';
import type { ButtonLook } from '@arbolitos/ui/primitives/Button/buttonStyles.ts';
import { ErrorSummary } from '@arbolitos/ui/primitives/ErrorSummary/ErrorSummary.tsx';
import { Notice } from '@arbolitos/ui/primitives/Notice/Notice.tsx';
import { Stack } from '@arbolitos/ui/primitives/Stack/Stack.tsx';
import { size } from '@arbolitos/ui/tokens/tokens.ts';
import { useFormik } from 'formik';
import { useEffect, useId, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { Refusal } from '../DeskAction/DeskAction.tsx';
import { Question } from '../DeskAction/Question.tsx';
import type { FieldName } from '../DeskPage/facts.ts';
import { Actions } from '../DeskPage/parts.ts';
import { useDeskMutation, type Outcome } from '../useDeskMutation.ts';
import { Control } from './Control.tsx';
import { problemOf, type FormField, type Values } from './fields.ts';
import { useSeen } from './useSeen.ts';

export interface Submission<Name extends FieldName> {
  /** The same until the form succeeds, so that a retry is stored once. */
  key: string;
  file(name: Name): File;
  /** Of the fields with `maxFiles`. */
  files?: Partial<Record<Name, File[]>>;
  /** With `edits`: what the member saw of the record, for the backend to compare with what it holds. */
  seen?: Values<Name>;
}

export interface DeskFormProps<Name extends FieldName, Result>
  extends Outcome<Result>, Pick<ButtonLook, 'variant'> {
  /** In order. Each has the label of its name and the rule of its kind. */
  fields: FormField<Name>[];
  /** The words of the button. */
  submitLabel: string;
  /** The work, given valid values as they were typed. */
  run: (values: Values<Name>, submission: Submission<Name>) => Promise<Result>;
  /** For valid values that are easy to give by mistake: says what would happen, and the form asks first. */
  confirm?: (values: Values<Name>) => string | undefined;
  /** Empties the form once it has worked. */
  clears?: boolean;
  /** It corrects a stored record, whose values are the fields' `initial` ones, and follows a colleague's changes to it. */
  edits?: boolean;
  /** Called with every edit. */
  onEdit?: (values: Values<Name>) => void;
  /** More buttons, beside the form's own. */
  children?: ReactNode;
}

const Form = styled(Stack)`
  max-width: ${size.text};
`;

/**
 * A short form of the desk. Problems show after the first attempt, and no failure loses what was typed.
 *
 * **Use something else** for a change with no values (`DeskAction`), or a visitor's form (`EntryForm`).
 *
 * **Keyboard and screen readers:** Enter sends it. A refused attempt moves focus to a summary that links to each faulty field.
 */
export function DeskForm<Name extends FieldName, Result>({
  fields,
  submitLabel,
  variant = 'solid',
  run,
  confirm,
  clears,
  edits,
  onEdit,
  children,
  ...outcome
}: DeskFormProps<Name, Result>): ReactElement {
  const { t } = useTranslation('desk');
  const { isPending, problem, start } = useDeskMutation({
    ...outcome,
    refusals: { changed_meanwhile: edits ? t('edit.refused') : undefined, ...outcome.refusals },
  });
  const idPrefix = useId();
  const element = useRef<HTMLFormElement>(null);
  const summary = useRef<HTMLDivElement>(null);
  const key = useRef<string>();
  const button = useRef<HTMLButtonElement>(null);
  const files = useRef<Partial<Record<Name, File[]>>>({});
  const [step, setStep] = useState<'unasked' | 'asking' | 'answered'>('unasked');
  useEffect(() => {
    if (step === 'answered') button.current?.focus();
  }, [step]);
  const [refusals, setRefusals] = useState(0);
  useEffect(() => summary.current?.focus(), [refusals]);

  const askedOf = (values: Values<Name>): FormField<Name>[] =>
    fields
      .filter(({ when }) => when?.(values) ?? true)
      .map((field) => ({ ...field, ...field.adapt?.(values) }));
  const problemsOf = (values: Values<Name>): Map<Name, string> => {
    const found = new Map<Name, string>();
    for (const field of askedOf(values)) {
      const typed = values[field.name];
      const usual = problemOf(field, typed, files.current[field.name]);
      const message = usual ? t(`problems.${usual.key}`, { max: usual.max }) : field.check?.(typed);
      if (message) found.set(field.name, message);
    }
    return found;
  };

  const initialValues = Object.fromEntries(
    fields.map(({ name, initial, options }) => [name, initial ?? options?.[0]?.value ?? '']),
  ) as Values<Name>;
  const form = useFormik({
    initialValues,
    async onSubmit(values): Promise<void> {
      if (problemsOf(values).size > 0) setRefusals((count) => count + 1);
      else if (!isPending && confirm?.(values)) setStep('asking');
      else await send(values);
    },
  });
  const { seen, clashes, settle } = useSeen(edits ? initialValues : undefined, form);

  const send = async (values: Values<Name>): Promise<void> => {
    const submission = {
      key: (key.current ??= randomUuid()),
      file: (name: Name) => files.current[name]?.[0] ?? new File([], ''),
      files: files.current,
      seen: edits ? seen : undefined,
    };
    if (!(await start(() => run(values, submission)))) return;
    key.current = undefined;
    setRefusals(0);
    settle(values);
    if (!clears) return;
    files.current = {};
    element.current?.reset();
    form.resetForm();
  };
  const answer = (isYes: boolean): void => {
    setStep('answered');
    if (isYes) void send(form.values);
  };
  const question = step === 'asking' && confirm?.(form.values);

  const edit = (name: Name, value: string, chosen?: File[]): void => {
    files.current[name] = chosen;
    setStep('unasked');
    void form.setFieldValue(name, value, false);
    const edited = { ...form.values, [name]: value };
    for (const { name: other, suggest } of fields) {
      if (other === name || !suggest || form.values[other] !== suggest(form.values)) continue;
      edited[other] = suggest(edited) as (typeof edited)[Name];
      void form.setFieldValue(other, edited[other], false);
    }
    onEdit?.(edited);
  };
  const problems = refusals > 0 ? problemsOf(form.values) : new Map<Name, string>();
  const listed = [...problems].map(([name, message]) => ({
    fieldId: idPrefix + name,
    message: `${t(`fields.${name as FieldName}`)}: ${message}`,
  }));

  return (
    <Form as="form" ref={element} method="post" noValidate onSubmit={form.handleSubmit}>
      {listed.length > 0 && <ErrorSummary ref={summary} errors={listed} />}
      {askedOf(form.values).map((field) => (
        <Control
          key={field.name}
          field={field}
          id={idPrefix + field.name}
          value={form.values[field.name]}
          error={problems.get(field.name)}
          isLogin={fields.some(({ kind }) => kind === 'password')}
          onChange={(value, chosen) => edit(field.name, value, chosen)}
        />
      ))}
      {problem && <Refusal>{problem}</Refusal>}
      {fields
        .filter(({ name }) => clashes.includes(name))
        .map(({ name, options }) => (
          <Notice key={name}>
            {t(seen[name] ? 'edit.nowSays' : 'edit.nowBlank', {
              field: t(`fields.${name as FieldName}`),
              text: options?.find(({ value }) => value === seen[name])?.label ?? seen[name],
            })}
          </Notice>
        ))}
      {question ? (
        <Question label={submitLabel} text={question} onYes={() => answer(true)} onNo={() => answer(false)} />
      ) : (
        <Actions>
          <Button ref={button} type="submit" variant={variant} aria-disabled={isPending}>
            {isPending ? t('working') : submitLabel}
          </Button>
          {children}
        </Actions>
      )}
    </Form>
  );
}
