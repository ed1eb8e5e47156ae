import { PASSWORD_MIN_LENGTH } from '@arbolitos/domain/desk/limits.ts';
import { Panel } from '@arbolitos/ui/primitives/Panel/Panel.tsx';
import { LogOut } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import type { Session } from '../../app/session/useSession.ts';
import { DeskAction } from '../../kit/DeskAction/DeskAction.tsx';
import { DeskForm } from '../../kit/DeskForm/DeskForm.tsx';
import { DeskPage } from '../../kit/DeskPage/DeskPage.tsx';
import { usePhotoQueue } from '../../offline/PhotoQueue.tsx';

export function Account({ session }: { session: Session }): ReactElement {
  const { t } = useTranslation('desk');
  const { desk, searches } = useDesk();
  const photos = usePhotoQueue();
  const signOut = async (): Promise<void> => {
    await session.signOut();
    searches.clear();
  };
  return (
    <DeskPage
      narrow
      title={t('tabs.account')}
      intro={t('session.signedInAs', { email: session.state.member?.email })}
      actions={
        <DeskAction
          variant="solid"
          icon={<LogOut />}
          label={t('session.signOut')}
          confirm={photos.unsent.length > 0 ? t('session.signOutQuestion') : undefined}
          run={signOut}
        />
      }
    >
      <Panel $dense>
        <h2>{t('session.changePassword')}</h2>
        <DeskForm
          clears
          fields={[
            {
              name: 'newPassword',
              kind: 'newPassword',
              hint: t('session.passwordHint', { min: PASSWORD_MIN_LENGTH }),
            },
          ]}
          submitLabel={t('session.changePassword')}
          run={({ newPassword }) => desk.session.changePassword(newPassword)}
          done={t('session.passwordChanged')}
        />
      </Panel>
    </DeskPage>
  );
}
