import { normalizeEmail } from '@arbolitos/domain/fields/email.ts';
import { cleanLine } from '@arbolitos/domain/fields/text.ts';
import { registrationChecks } from '@arbolitos/domain/forms/registration.ts';
import { REGISTRATION_NAME_MIN_LENGTH, REGISTRATION_PHONE_MIN_DIGITS } from '@arbolitos/domain/limits.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { DeskAction } from '../../kit/DeskAction/DeskAction.tsx';
import { DeskForm } from '../../kit/DeskForm/DeskForm.tsx';
import { lineOrNull, type Values } from '../../kit/DeskForm/fields.ts';
import { Actions } from '../../kit/DeskPage/parts.ts';
import { LazyFold } from '../../kit/LazyFold.tsx';
import type { InboxDesk, Registration, RegistrationDetails } from '../../port/inbox.ts';

function detailsOf(values: Values<'fullName' | 'email' | 'phone' | 'team'>): RegistrationDetails {
  return {
    fullName: cleanLine(values.fullName),
    email: normalizeEmail(values.email),
    phone: cleanLine(values.phone),
    teamName: lineOrNull(values.team),
  };
}

interface CorrectionsProps {
  entry: Registration;
  correct: NonNullable<InboxDesk['correctRegistration']>;
  remove: NonNullable<InboxDesk['deleteRegistration']>;
}

function Corrections({ entry, correct, remove }: CorrectionsProps): ReactElement {
  const { t } = useTranslation('desk');
  const { id, fullName, email, phone, teamName } = entry;
  return (
    <>
      <DeskForm
        edits
        fields={[
          {
            name: 'fullName',
            initial: fullName,
            check: (typed) =>
              registrationChecks.fullName(typed) &&
              t('registration.shortName', { min: REGISTRATION_NAME_MIN_LENGTH }),
          },
          { name: 'email', kind: 'email', hint: t('registration.emailHint'), initial: email },
          {
            name: 'phone',
            initial: phone,
            check: (typed) =>
              registrationChecks.phone(typed) &&
              t('registration.badPhone', { min: REGISTRATION_PHONE_MIN_DIGITS }),
          },
          { name: 'team', optional: true, initial: teamName },
        ]}
        submitLabel={t('save')}
        run={(values, { seen }) => correct(id, detailsOf(values), seen && detailsOf(seen))}
        done={t('saved')}
      />
      <Actions>
        <DeskAction
          variant="quiet"
          label={t('registration.delete')}
          confirm={t('registration.deleteQuestion')}
          run={() => remove(id)}
          done={t('deleted')}
        />
      </Actions>
    </>
  );
}

export function CorrectRegistration(entry: Registration): ReactElement | null {
  const { t } = useTranslation('desk');
  const { inbox } = useDesk().desk;
  const correct = inbox.correctRegistration?.bind(inbox);
  const remove = inbox.deleteRegistration?.bind(inbox);
  if (!correct || !remove) return null;
  return (
    <LazyFold variant="ruled" title={t('registration.correct')}>
      <Corrections {...{ entry, correct, remove }} />
    </LazyFold>
  );
}
