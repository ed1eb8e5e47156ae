import { normalizeEmail } from '@arbolitos/domain/fields/email.ts';
import { LANGUAGES } from '@arbolitos/domain/language.ts';
import { Button } from '@arbolitos/ui/primitives/Button/Button.tsx';
import { Panel } from '@arbolitos/ui/primitives/Panel/Panel.tsx';
import { useLanguage } from '@arbolitos/ui/provider/UiContext.ts';
import { UserPlus } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { oneOf } from '../../app/routes/places.ts';
import { DeskForm } from '../../kit/DeskForm/DeskForm.tsx';
import { optionsOf } from '../../kit/DeskForm/fields.ts';
import type { MembersDesk } from '../../port/members.ts';
import { Opening } from './Opening.tsx';
import { roleOf, useRoleField } from './useRoleField.ts';

function Form({ members, onClose }: { members: MembersDesk; onClose: () => void }): ReactElement {
  const { t } = useTranslation('members');
  const { t: deskWord } = useTranslation('desk');
  const ownLanguage = useLanguage();
  // The role that gives the least, so that a slip gives nothing away.
  const role = useRoleField('field');
  return (
    <Panel $dense>
      <h2>{t('invite.open')}</h2>
      <DeskForm
        variant="primary"
        fields={[
          { name: 'email', kind: 'email', hint: t('invite.hint') },
          role.field,
          {
            name: 'mailLanguage',
            initial: ownLanguage,
            options: optionsOf(LANGUAGES, (language) => deskWord(`languages.${language}`)),
          },
        ]}
        onEdit={role.onEdit}
        submitLabel={t('invite.submit')}
        run={async (values, { key }) => {
          const email = normalizeEmail(values.email);
          const language = oneOf(LANGUAGES, values.mailLanguage) ?? ownLanguage;
          await members.invite({ key, email, role: roleOf(values.role), language });
          onClose();
          return email;
        }}
        done={(email) => t('invite.done', { email })}
        refusals={{ rate_limited: t('invite.limited') }}
      >
        <Button variant="quiet" onClick={onClose}>
          {t('cancel')}
        </Button>
      </DeskForm>
    </Panel>
  );
}

export function InviteForm({ members }: { members: MembersDesk }): ReactElement {
  const { t } = useTranslation('members');
  return (
    <Opening variant="primary" icon={<UserPlus />} label={t('invite.open')}>
      {(close) => <Form members={members} onClose={close} />}
    </Opening>
  );
}
