import { normalizeEmail } from '@arbolitos/domain/fields/email.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { DeskForm } from '../../kit/DeskForm/DeskForm.tsx';
import { lineOrNull, type Values } from '../../kit/DeskForm/fields.ts';
import { LazyFold } from '../../kit/LazyFold.tsx';
import type { Addressee, CodeRecipient } from '../../port/giftCodes.ts';

const addresseeOf = ({ email, firstName }: Values<'email' | 'firstName'>): Addressee => ({
  email: normalizeEmail(email),
  name: lineOrNull(firstName),
});

export function CorrectRecipient({ id, email, name, mail }: CodeRecipient): ReactElement | null {
  const { t } = useTranslation('deskCodes');
  const { t: tDesk } = useTranslation('desk');
  const { giftCodes } = useDesk().desk;
  const correct = giftCodes.correctRecipient?.bind(giftCodes);
  if (!correct) return null;
  const isOnItsWay = mail === 'sent' || mail === 'waiting';
  return (
    <LazyFold variant="ruled" title={t(isOnItsWay ? 'correct.title' : 'correct.titleUnsent')}>
      <DeskForm
        edits
        fields={[
          { name: 'email', kind: 'email', hint: t('correct.hint'), initial: email },
          { name: 'firstName', optional: true, initial: name },
        ]}
        submitLabel={isOnItsWay ? tDesk('save') : t('correct.send')}
        run={(values, { seen }) => correct(id, addresseeOf(values), seen && addresseeOf(seen))}
        done={tDesk('saved')}
      />
    </LazyFold>
  );
}
