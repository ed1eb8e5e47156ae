import { contactChecks, type ContactMessage, type ContactValues } from '@arbolitos/domain/forms/contact.ts';
import type { SendResult } from '@arbolitos/domain/forms/form.ts';
import { MESSAGE_MAX_LENGTH, MESSAGES_PER_HOUR, NAME_MAX_LENGTH } from '@arbolitos/domain/limits.ts';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Checkbox } from '../../../primitives/Checkbox/Checkbox.tsx';
import { EntryForm, type EntryField } from '../../../primitives/EntryForm/EntryForm.tsx';

export interface ContactFormProps {
  /** Stores a valid message. */
  onSend: (values: ContactMessage) => Promise<SendResult>;
  /** Shows an unticked box for the organisation's updates. */
  offersUpdates?: boolean;
  /** Called when a field takes focus: the time to fetch what sending needs. */
  onTouch?: () => void;
}

/**
 * The form that leaves a message with the organisation.
 *
 * **Use something else** for other one-step forms: `EntryForm`, on which it is built.
 *
 * **Keyboard and screen readers:** as `EntryForm`.
 */
export function ContactForm({ onSend, onTouch, offersUpdates }: ContactFormProps): ReactElement {
  const { t } = useTranslation('contact');
  const { t: common } = useTranslation('common');

  const [wantsUpdates, setWantsUpdates] = useState(false);

  const send = async (values: ContactValues): Promise<SendResult> => {
    const result = await onSend({ ...values, ...(wantsUpdates && { wantsUpdates }) });
    if (result === 'sent') setWantsUpdates(false);
    return result;
  };
  const field = (name: keyof ContactValues, maxLength?: number): EntryField<keyof ContactValues> => ({
    name,
    label: t(`fields.${name}.label`),
    required: true,
    check: contactChecks[name],
    describe: (error) =>
      error === 'tooLong' && maxLength
        ? common('form.tooLong', { field: t(`fields.${name}.label`), max: maxLength })
        : t(`fields.${name}.error`),
  });

  return (
    <EntryForm
      fields={[
        { ...field('name', NAME_MAX_LENGTH), autoComplete: 'name' },
        { ...field('email'), type: 'email', autoComplete: 'email', half: true },
        { ...field('phone'), type: 'tel', autoComplete: 'tel', half: true },
        { ...field('message', MESSAGE_MAX_LENGTH), multiline: true },
      ]}
      submitLabel={t('send')}
      purpose={t(wantsUpdates ? 'updates.purpose' : 'purpose')}
      outcomes={{
        sent: { title: t('sent.title'), description: t('sent.description') },
        failed: { title: common('error.title'), description: t('failed') },
        limited: { title: common('error.title'), description: t('limited', { max: MESSAGES_PER_HOUR }) },
        unexpected: { title: t('unexpected.title'), description: t('unexpected.description') },
      }}
      describeLimit={({ limit, isShared }) => t(isShared ? 'limitedShared' : 'limited', { max: limit })}
      onSend={send}
      onTouch={onTouch}
    >
      {offersUpdates && (
        <Checkbox
          label={t('updates.label')}
          hint={t('updates.hint')}
          checked={wantsUpdates}
          onChange={({ target }) => setWantsUpdates(target.checked)}
        />
      )}
    </EntryForm>
  );
}
