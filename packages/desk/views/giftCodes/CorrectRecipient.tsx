import { normalizeEmail } from '@arbolitos/domain/fields/email.ts';
import { Fold } from '@arbolitos/ui/primitives/Fold/Fold.tsx';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { DeskForm } from '../../kit/DeskForm/DeskForm.tsx';
import { lineOrNull, type Values } from '../../kit/DeskForm/fields.ts';
import type { Addressee, CodeRecipient } from '../../port/giftCodes.ts';

const addresseeOf = ({ email, firstName }: Values<'email' | 'firstName'>): Addressee => ({
  email: normalizeEmail(email),
  name: lineOrNull(firstName),
});

export function CorrectRecipient({ id, email, name, mail }: CodeRecipient): ReactElement | null {
  const { t } = useTranslation('deskCodes');
  const { t: tDesk } = useTranslation('desk');
  const { giftCodes } = useDesk().desk;
  // A page has 25 of these, and a phone should not draw forms that nobody opens.
  const [wasOpened, setWasOpened] = useState(false);
  const correct = giftCodes.correctRecipient?.bind(giftCodes);
  if (!correct) return null;
  const isOnItsWay = mail === 'sent' || mail === 'waiting';
  return (
    <div onClickCapture={() => setWasOpened(true)}>
      <Fold variant="ruled" title={t(isOnItsWay ? 'correct.title' : 'correct.titleUnsent')}>
        {wasOpened && (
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
        )}
      </Fold>
    </div>
  );
}
