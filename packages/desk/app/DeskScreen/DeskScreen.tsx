import type { ScreenProps } from '@arbolitos/ui/sections/layout/PageLayout/PageLayout.tsx';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { DeskLayout } from '../DeskLayout/DeskLayout.tsx';
import { DeskProvider, type DeskSetup } from '../DeskProvider/DeskProvider.tsx';
import { CurrentView } from '../routes/CurrentView.tsx';
import { Entrance, SignIn } from '../session/SignIn.tsx';
import { useSession } from '../session/useSession.ts';

export interface DeskScreenProps extends ScreenProps, Omit<DeskSetup, 'desk'> {
  /** The backend. Leave it out while rendering outside a browser, which gives the bare entrance. */
  desk?: DeskSetup['desk'];
}

function WorkingDesk({ organization, ...setup }: ScreenProps & DeskSetup): ReactElement {
  const session = useSession(setup.desk.session);
  const { status, member } = session.state;
  const isOpen = status === 'in';
  return (
    <DeskProvider {...setup} login={session.login} member={member} onAccessLost={session.lose}>
      <DeskLayout name={organization.name} hasMenu={isOpen}>
        {!isOpen && <SignIn session={session} />}
        {member && (
          <div key={member.email} hidden={!isOpen}>
            <CurrentView session={session} />
          </div>
        )}
      </DeskLayout>
    </DeskProvider>
  );
}

/** The staff's desk: signing in, and the view that the query string names. An expired login hides the work and keeps it. */
export function DeskScreen({ desk, ...props }: DeskScreenProps): ReactElement {
  const { t } = useTranslation('desk');
  if (desk) return <WorkingDesk {...props} desk={desk} />;
  return (
    <DeskLayout name={props.organization.name} hasMenu={false}>
      <Entrance>
        <noscript>{t('session.needsScripts')}</noscript>
      </Entrance>
    </DeskLayout>
  );
}
