import { likelyEmail } from '@arbolitos/domain/fields/likelyEmail.ts';
import type { DeliveryDraft } from '@arbolitos/domain/presents/draft.ts';
import { sendingDays } from '@arbolitos/domain/presents/fields.ts';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { RadioCards } from '../../../primitives/RadioCards/RadioCards.tsx';
import { TextField } from '../../../primitives/TextField/TextField.tsx';

type DeliveryField = 'recipientEmail' | 'sendOn';

interface DeliveryFieldsProps {
  draft: DeliveryDraft;
  onChange: (values: Partial<DeliveryDraft>) => void;
  /** Adds its ID and its error to a field. */
  field: (name: DeliveryField) => { id?: string; error?: string; onBlur?: () => void };
  /** Names the choice of no later day. */
  nowLabel: string;
}

/** Gives the sentence for a problem of one of these fields. */
export function useDeliveryError(): (name: DeliveryField, problem: string) => string {
  const { t } = useTranslation('presentStatus');
  return (name, problem) => {
    if (name === 'recipientEmail') return t('errors.recipientEmail');
    return t(problem === 'past' || problem === 'tooFar' ? `errors.${problem}` : 'errors.sendOn');
  };
}

/** Where a present goes, and when. */
export function DeliveryFields({ draft, onChange, field, nowLabel }: DeliveryFieldsProps): ReactElement {
  const { t } = useTranslation('presentStatus');
  // Half an address often looks like a slip for another.
  const [isTyping, setIsTyping] = useState(false);
  const likely = !isTyping && likelyEmail(draft.recipientEmail);
  const email = field('recipientEmail');
  return (
    <>
      <TextField
        {...email}
        name="recipientEmail"
        label={t('fields.recipientEmail')}
        hint={likely ? <b role="status">{t('hints.likely', { likely })}</b> : t('hints.recipientEmail')}
        value={draft.recipientEmail}
        onChange={({ target }) => {
          setIsTyping(true);
          onChange({ recipientEmail: target.value });
        }}
        onBlur={() => {
          setIsTyping(false);
          email.onBlur?.();
        }}
        type="email"
        autoComplete="off"
        required
      />
      <RadioCards<DeliveryDraft['timing']>
        inline
        legend={t('fields.timing')}
        options={[
          { value: 'now', label: nowLabel },
          { value: 'later', label: t('fields.later') },
        ]}
        value={draft.timing}
        onChange={(timing) => onChange({ timing })}
      />
      {draft.timing === 'later' && (
        <TextField
          {...field('sendOn')}
          {...sendingDays(new Date())}
          name="sendOn"
          label={t('fields.sendOn')}
          hint={t('hints.sendOn')}
          value={draft.sendOn}
          onChange={({ target }) => onChange({ sendOn: target.value })}
          type="date"
          required
        />
      )}
    </>
  );
}
