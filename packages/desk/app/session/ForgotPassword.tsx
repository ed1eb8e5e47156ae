import { normalizeEmail } from '@arbolitos/domain/fields/email.ts';
import { Button } from '@arbolitos/ui/primitives/Button/Button.tsx';
import { Notice } from '@arbolitos/ui/primitives/Notice/Notice.tsx';
import { useLanguage } from '@arbolitos/ui/provider/UiContext.ts';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { DeskForm } from '../../kit/DeskForm/DeskForm.tsx';
import type { MembersDesk } from '../../port/members.ts';
import { EntrancePanel } from './EntrancePanel.tsx';

interface ForgotPasswordProps {
  members: MembersDesk;
  /** What was typed in the sign-in form. */
  email?: string;
  onBack: () => void;
}

export function ForgotPassword({ members, email, onBack }: ForgotPasswordProps): ReactElement {
  const { t } = useTranslation('members');
  const language = useLanguage();
  const [askedFor, setAskedFor] = useState<string>();

  const ask = async (address: string): Promise<void> => {
    setAskedFor(undefined);
    await members.requestReset(address, language);
    setAskedFor(address);
  };
  return (
    <EntrancePanel title={t('forgot.title')}>
      {askedFor ? <Notice>{t('forgot.sent', { email: askedFor })}</Notice> : <p>{t('forgot.intro')}</p>}
      <DeskForm
        variant="primary"
        fields={[{ name: 'email', kind: 'email', initial: email }]}
        submitLabel={t('forgot.submit')}
        run={(values) => ask(normalizeEmail(values.email))}
        refusals={{ rate_limited: t('forgot.limited') }}
      >
        <Button variant="quiet" onClick={onBack}>
          {t('forgot.back')}
        </Button>
      </DeskForm>
    </EntrancePanel>
  );
}
