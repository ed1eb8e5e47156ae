import { PASSWORD_MIN_LENGTH } from '@arbolitos/domain/desk/limits.ts';
import { Panel } from '@arbolitos/ui/primitives/Panel/Panel.tsx';
import { LogOut } from 'lucide-react';
import { useSyncExternalStore, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import type { Session } from '../../app/session/useSession.ts';
import { DeskAction } from '../../kit/DeskAction/DeskAction.tsx';
import { DeskForm } from '../../kit/DeskForm/DeskForm.tsx';
import { DeskPage } from '../../kit/DeskPage/DeskPage.tsx';
import { usePhotoQueue } from '../../offline/PhotoQueue.tsx';
import { useTally } from '../../offline/useTally.ts';

function onSignalChange(notify: () => void): () => void {
  for (const event of ['online', 'offline']) window.addEventListener(event, notify);
  return () => ['online', 'offline'].forEach((event) => window.removeEventListener(event, notify));
}

/** What a member should know before signing out. Nothing when it costs them nothing. */
function useSignOutWarning(): string | undefined {
  const { t } = useTranslation('desk');
  const { unsent } = usePhotoQueue();
  const { waiting, refused } = useTally();
  const hasSignal = useSyncExternalStore(onSignalChange, () => navigator.onLine);
  const warnings = [
    waiting + refused.length > 0 && t('session.signOutUnsent', { count: waiting + refused.length }),
    unsent.length > 0 && t('session.signOutQuestion'),
    !hasSignal && t('session.signOutOffline'),
  ];
  return warnings.filter(Boolean).join(' ') || undefined;
}

export function Account({ session }: { session: Session }): ReactElement {
  const { t } = useTranslation('desk');
  const { desk, searches } = useDesk();
  const { member } = session.state;
  const warning = useSignOutWarning();
  const signOut = async (): Promise<void> => {
    await session.signOut();
    searches.clear();
  };
  return (
    <DeskPage
      narrow
      title={t('tabs.account')}
      status={member?.role && { text: t(`roles.${member.role}`), mood: 'plain' }}
      intro={t('session.signedInAs', { email: member?.email })}
      actions={
        <DeskAction
          variant="solid"
          icon={<LogOut />}
          label={t('session.signOut')}
          confirm={warning}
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
