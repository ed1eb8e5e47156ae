import { TREE_COUNT } from '@arbolitos/domain/donations/pledge.ts';
import { parseCount } from '@arbolitos/domain/fields/count.ts';
import { presentProblems, type PresentDraft, type PresentField } from '@arbolitos/domain/presents/draft.ts';
import { PRESENT_MESSAGE_MAX_LENGTH, RECIPIENT_NAME_MAX_LENGTH } from '@arbolitos/domain/presents/fields.ts';
import { useEffect, useId, useRef, useState, type FormEvent, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useEarlyInput } from '../../../hooks/useEarlyInput.ts';
import { Button } from '../../../primitives/Button/Button.tsx';
import { ErrorSummary } from '../../../primitives/ErrorSummary/ErrorSummary.tsx';
import { Notice } from '../../../primitives/Notice/Notice.tsx';
import { Stack } from '../../../primitives/Stack/Stack.tsx';
import { Stepper } from '../../../primitives/Stepper/Stepper.tsx';
import { TextArea } from '../../../primitives/TextArea/TextArea.tsx';
import { TextField } from '../../../primitives/TextField/TextField.tsx';
import { Missing, StepForm, Total, useStepFields, type Wizard } from '../DonationWizard/DonationWizard.tsx';
import { DeliveryFields, useDeliveryError } from '../PresentStatus/PresentStatus.tsx';

interface PresentStepProps {
  wizard: Wizard;
  present: PresentDraft;
  /** What the total buys. */
  effect: string;
}

const LONGEST = { recipientName: RECIPIENT_NAME_MAX_LENGTH, message: PRESENT_MESSAGE_MAX_LENGTH };

/** The first step: what is given, to whom and when, and the buyer's e-mail. */
export function PresentStep({ wizard, present, effect }: PresentStepProps): ReactElement {
  const { t } = useTranslation('present');
  const { t: donate } = useTranslation('donate');
  const { t: common } = useTranslation('common');
  const deliveryError = useDeliveryError();
  const idPrefix = useId();
  const { form, draft, dispatch, flow } = wizard;
  const buyer = useStepFields(wizard, { ...draft, step: 1 });
  const [isCountReadable, setCountReadable] = useState(true);
  const [refusals, setRefusals] = useState(0);
  const summary = useRef<HTMLDivElement>(null);
  useEffect(() => summary.current?.focus(), [refusals]);

  const formRef = useEarlyInput((name, typed) => {
    const count = parseCount(typed);
    if (name !== 'countTrees') void form.setFieldValue(name, typed);
    else if (count) dispatch({ type: name, count });
  });

  const problems = presentProblems(present, new Date());
  const describe = (name: PresentField, problem: string): string => {
    if (name === 'recipientEmail' || name === 'sendOn') return deliveryError(name, problem);
    return problem === 'tooLong'
      ? common('form.tooLong', { field: t(`fields.${name}`), max: LONGEST[name] })
      : t('errors.recipientName');
  };
  const field = (name: PresentField): { id: string; error?: string; onBlur: () => void } => {
    const problem = problems[name];
    // A saved draft may hold a day that has passed. A year that is half typed is not one yet.
    const isEvident = problem === 'tooLong' || (problem === 'past' && !present.sendOn.startsWith('0'));
    const isDue = refusals > 0 || isEvident || (form.getFieldMeta(name).touched && present[name]);
    return {
      id: idPrefix + name,
      error: problem && isDue ? describe(name, problem) : undefined,
      onBlur: () => void form.setFieldTouched(name),
    };
  };
  const text = (name: keyof typeof LONGEST) => ({
    ...field(name),
    name,
    label: t(`fields.${name}`),
    value: present[name],
    onChange: form.handleChange,
  });

  const email = buyer.field('email');
  const errors = [...(Object.keys(problems) as PresentField[]).map(field), email].flatMap(({ id, error }) =>
    error ? [{ fieldId: id, message: error }] : [],
  );
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    const isInOrder = buyer.accept() && Object.keys(presentProblems(present, new Date())).length === 0;
    if (isInOrder) dispatch({ type: 'open', card: 'tree', step: 2 });
    else setRefusals(refusals + 1);
  };

  return (
    <StepForm ref={formRef} method="dialog" noValidate onSubmit={submit} onFocus={flow.onTouch}>
      <noscript>
        <Notice>{common('form.needsScripts')}</Notice>
      </noscript>
      {refusals > 0 && errors.length > 0 && <ErrorSummary ref={summary} errors={errors} />}
      <TextField {...text('recipientName')} autoComplete="off" autoCapitalize="words" required />
      <TextArea {...text('message')} rows={3} hint={t('hints.message', { max: LONGEST.message })} />
      <Stepper
        min={1}
        max={TREE_COUNT.max}
        name="countTrees"
        label={donate('fields.treeCount')}
        value={draft.treeCount}
        onChange={(count) => dispatch({ type: 'countTrees', count })}
        onReadable={setCountReadable}
      />
      <DeliveryFields
        draft={present}
        onChange={(values) => void form.setValues((typed) => ({ ...typed, ...values }))}
        field={field}
        nowLabel={t('fields.today')}
      />
      <TextField
        {...email}
        label={t('fields.email')}
        hint={t('hints.email')}
        type="email"
        autoComplete="email"
        required
      />
      <Total wizard={wizard} draft={draft} effect={effect} />
      <Stack $gap={2}>
        <Button
          type="submit"
          size="large"
          variant="primary"
          disabled={!isCountReadable}
          aria-describedby={`${idPrefix}next`}
        >
          {t('continue')}
        </Button>
        <Missing id={`${idPrefix}next`}>
          {isCountReadable
            ? donate('nextStep')
            : donate('missing.sentence', { things: donate('missing.wholeCount') })}
        </Missing>
      </Stack>
    </StepForm>
  );
}
