import type { ForestPicture } from '@arbolitos/domain/content/forestPictures.ts';
import { parseCount } from '@arbolitos/domain/fields/count.ts';
import { normalizeEmail } from '@arbolitos/domain/fields/email.ts';
import { characterCount, cleanParagraphs } from '@arbolitos/domain/fields/text.ts';
import { PERSONAL_STORY_MAX_LENGTH } from '@arbolitos/domain/forests/limits.ts';
import type { NewForestFields, PersonalForestFields } from '@arbolitos/domain/forests/personal.ts';
import { useFormik } from 'formik';
import { useEffect, useId, useRef, useState, type FormEvent, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { useAsync } from '../../../hooks/useAsync.ts';
import { useEarlyInput } from '../../../hooks/useEarlyInput.ts';
import { useForestFailureText } from '../../../hooks/useForestFailureText.ts';
import { useFormDraft } from '../../../hooks/useFormDraft.ts';
import { Button } from '../../../primitives/Button/Button.tsx';
import { ErrorSummary } from '../../../primitives/ErrorSummary/ErrorSummary.tsx';
import { problemsIn, type Problems } from '../../../primitives/Field/checks.ts';
import { Notice } from '../../../primitives/Notice/Notice.tsx';
import { PrivacyNote } from '../../../primitives/PrivacyNote/PrivacyNote.tsx';
import { Stack } from '../../../primitives/Stack/Stack.tsx';
import { TextArea } from '../../../primitives/TextArea/TextArea.tsx';
import { TextField } from '../../../primitives/TextField/TextField.tsx';
import { column, hideIdleNoscript } from '../../../tokens/mixins.ts';
import { space } from '../../../tokens/tokens.ts';
import { EmailOffer } from '../../giving/EmailOffer/EmailOffer.tsx';
import { GoalChoice } from './GoalChoice.tsx';
import { PictureChoice } from './PictureChoice.tsx';
import { useForestRules } from './useForestRules.ts';

export interface ForestFormProps {
  /** What the owner can choose from. The first is chosen to begin with. */
  pictures: ForestPicture[];
  /** What the fields start with. With an `email`, that field takes the focus, to be mended. */
  initial?: PersonalForestFields & { email?: string };
  /** For a forest that exists: asks for no e-mail, keeps no draft, and offers to cancel. */
  editing?: {
    /** Staff approved it, so the form warns that new words take it off the list. */
    isListed: boolean;
    onCancel: () => void;
  };
  /** Sends valid values, with a blank `email` when editing. It rejects with a `Failure`. */
  onSend: (fields: NewForestFields) => Promise<void>;
}

const TYPED = ['title', 'story', 'goal', 'endsOn', 'email'] as const;

const Form = styled.form`
  ${column(space[5])}
  ${hideIdleNoscript}

  button {
    flex-grow: 1;
  }
`;

/**
 * The picture, words, goal and last day of a personal forest. Errors show after the first attempt, and a failure keeps all that was typed.
 *
 * **Use something else** for the whole task: `NewForest` to open a forest, and `MyForest` to look after one.
 *
 * **Keyboard and screen readers:** the pictures and the quick goals are radio groups. A refused attempt moves focus to a summary that links to each faulty field, and a failure is an alert.
 */
export function ForestForm({ pictures, initial, editing, onSend }: ForestFormProps): ReactElement {
  const { t } = useTranslation('personalForest');
  const { t: common } = useTranslation('common');
  const failureText = useForestFailureText();
  const idPrefix = useId();
  const summary = useRef<HTMLDivElement>(null);
  const dayField = useRef<HTMLInputElement>(null);
  const emailField = useRef<HTMLInputElement>(null);
  const [refusals, setRefusals] = useState(0);
  const { run, isBusy, failure } = useAsync();
  const pictureNamed = (name: string): ForestPicture | undefined =>
    pictures.find((each) => each.name === name) ?? pictures[0];

  const checks = useForestRules(!editing, dayField, editing && initial?.endsOn);
  const form = useFormik({
    // A draft fills only blank fields, so none has a default.
    initialValues: {
      picture: initial?.picture ?? '',
      title: initial?.title ?? '',
      story: initial?.story ?? '',
      goal: initial?.goal.toString() ?? '',
      endsOn: initial?.endsOn ?? '',
      email: initial?.email ?? '',
    },
    validate: (values): Problems => problemsIn(checks, values),
    validateOnBlur: false,
    validateOnChange: refusals > 0,
    onSubmit: ({ picture, goal, endsOn, email, ...words }) =>
      run(async () => {
        await onSend({
          ...words,
          picture: pictureNamed(picture)?.name ?? picture,
          goal: parseCount(goal) ?? 0,
          endsOn: endsOn || null,
          email: normalizeEmail(email),
        });
        eraseDraft();
      }),
  });
  const eraseDraft = useFormDraft(editing ? undefined : 'forest', form);
  const fill = (name: string, typed: string): void => void form.setFieldValue(name, typed);
  const formRef = useEarlyInput(fill);

  const submit = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    if (isBusy) return;
    const problems = await form.validateForm();
    if (Object.keys(problems).length > 0) setRefusals((count) => count + 1);
    else await form.submitForm();
  };
  useEffect(() => summary.current?.focus(), [refusals]);
  useEffect(() => {
    if (initial?.email) emailField.current?.focus();
  }, [initial?.email]);

  const field = (name: (typeof TYPED)[number]) => ({
    id: idPrefix + name,
    error: form.errors[name],
    ...form.getFieldProps(name),
  });
  const errors = TYPED.map(field).flatMap(({ id, error }) =>
    error ? [{ fieldId: id, message: error }] : [],
  );
  const storyCount = {
    typed: characterCount(cleanParagraphs(form.values.story)),
    max: PERSONAL_STORY_MAX_LENGTH,
  };

  return (
    <Form ref={formRef} method="dialog" noValidate onSubmit={submit}>
      <noscript>
        <Notice>{common('form.needsScripts')}</Notice>
      </noscript>
      {errors.length > 0 && <ErrorSummary ref={summary} errors={errors} />}
      <PictureChoice
        pictures={pictures}
        chosen={pictureNamed(form.values.picture)}
        onChange={(name) => fill('picture', name)}
      />
      {editing?.isListed && <Notice>{t('form.leavesList')}</Notice>}
      <TextField
        label={t('form.title')}
        hint={t('form.titleHint')}
        autoComplete="off"
        required
        {...field('title')}
      />
      <TextArea label={t('form.story')} hint={t('form.storyHint', storyCount)} rows={3} {...field('story')} />
      <GoalChoice onChoose={(goal) => fill('goal', goal)} {...field('goal')} />
      <TextField
        ref={dayField}
        label={t('form.endsOn')}
        hint={t('form.endsOnHint')}
        type="date"
        {...field('endsOn')}
      />
      {!editing && (
        <>
          <TextField
            ref={emailField}
            label={t('form.email')}
            hint={t('form.emailHint')}
            type="email"
            autoComplete="email"
            required
            {...field('email')}
          />
          <EmailOffer email={form.values.email} onTake={(email) => fill('email', email)} />
          <PrivacyNote purpose={t('form.purpose')} />
        </>
      )}
      {failure && <Notice variant="error">{failureText(failure)}</Notice>}
      <Stack $row $gap={3}>
        <Button type="submit" variant="primary" size="large" aria-disabled={isBusy || undefined}>
          {isBusy ? common('form.sending') : t(editing ? 'form.save' : 'form.open')}
        </Button>
        {editing && (
          <Button variant="quiet" onClick={editing.onCancel}>
            {t('form.cancel')}
          </Button>
        )}
      </Stack>
    </Form>
  );
}
