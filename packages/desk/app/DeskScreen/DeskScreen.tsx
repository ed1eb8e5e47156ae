import { Button } from '@arbolitos/ui/primitives/Button/Button.tsx';
import { Link } from '@arbolitos/ui/primitives/Link/Link.tsx';
import { Notice } from '@arbolitos/ui/primitives/Notice/Notice.tsx';
import { Stack } from '@arbolitos/ui/primitives/Stack/Stack.tsx';
import type { ScreenProps } from '@arbolitos/ui/sections/layout/PageLayout/PageLayout.tsx';
import { space } from '@arbolitos/ui/tokens/tokens.ts';
import { useEffect, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { NewVersion } from '../../offline/NewVersion.tsx';
import { NO_SHELL, ShellContext, type DeskShell } from '../../offline/useShell.ts';
import { DeskLayout } from '../DeskLayout/DeskLayout.tsx';
import { DeskProvider, type DeskSetup } from '../DeskProvider/DeskProvider.tsx';
import { CurrentView } from '../routes/CurrentView.tsx';
import { openTabs } from '../routes/openTabs.ts';
import { placeOf } from '../routes/places.ts';
import { AddressContext, useRoute } from '../routes/useRoute.ts';
import { Entrance, SignIn } from '../session/SignIn.tsx';
import { useMailedLink } from '../session/useMailedLink.ts';
import { useSession } from '../session/useSession.ts';

export interface DeskScreenProps extends ScreenProps, Omit<DeskSetup, 'desk'> {
  /** The backend. Leave it out while rendering outside a browser, which gives the bare entrance. */
  desk?: DeskSetup['desk'];
  /** Keeps the desk's own files on the device. Without it, the desk does not open with no network. */
  shell?: DeskShell;
}

const Centred = styled.p`
  margin-top: ${space[5]};
  text-align: center;
`;

function BackToField({ onGo }: { onGo: () => void }): ReactElement {
  const { t } = useTranslation('desk');
  const { place, href } = useRoute();
  return (
    <Centred onClickCapture={onGo}>
      <Link href={place.tab === 'field' ? href(place.view, place.params) : href('field')}>
        {t('session.backToField')}
      </Link>
    </Centred>
  );
}

const Notices = styled(Stack)`
  margin-bottom: ${space[5]};

  &:empty {
    display: none;
  }
  @media print {
    display: none;
  }
`;

/** The staff's desk: signing in, and the view that the query string names. An expired login hides the work and keeps it. */
export function DeskScreen({
  organization,
  desk,
  shell = NO_SHELL,
  ...setup
}: DeskScreenProps): ReactElement {
  const { t } = useTranslation('desk');
  const session = useSession(desk?.session);
  const { status, member } = session.state;
  const tabs = openTabs(desk, member);
  const query = tabs.includes(placeOf(setup.query).tab) ? setup.query : `?view=${tabs[0]}`;
  const { tab, view } = placeOf(query);

  // Signing in needs a signal, so work in the field goes on with an expired login.
  const [signsInAt, setSignsInAt] = useState<number>();
  const worksExpired = status === 'expired' && tab === 'field' && signsInAt !== session.login;
  const link = useMailedLink();
  const isOpen = !link && (status === 'in' || worksExpired);
  const isHome = view === tab;

  const { prepare } = shell;
  const hasEntered = session.login > 0;
  useEffect(() => void (hasEntered && prepare?.()), [hasEntered, prepare]);

  const work = desk && (
    <DeskProvider
      legalName={organization.legalName}
      {...setup}
      {...{ desk, query, member }}
      login={session.login}
      onAccessLost={session.lose}
      onForbidden={session.recheck}
    >
      {!isOpen && <SignIn session={session} link={link} />}
      {!isOpen && !link && member && tabs.includes('field') && (
        <BackToField onGo={() => setSignsInAt(undefined)} />
      )}
      {member && (
        <div key={member.email} hidden={!isOpen}>
          <Notices $gap={3}>
            {worksExpired && view !== 'fieldWork' && (
              <Notice
                actions={<Button onClick={() => setSignsInAt(session.login)}>{t('session.signIn')}</Button>}
              >
                {t('session.expiredInField')}
              </Notice>
            )}
            {isHome && <NewVersion />}
          </Notices>
          <CurrentView session={session} />
        </div>
      )}
    </DeskProvider>
  );

  // The frame stands outside the provider, so that the backend's arrival does not replace a link under a finger.
  return (
    <ShellContext.Provider value={shell}>
      <AddressContext.Provider value={query}>
        <DeskLayout
          name={organization.name}
          hasMenu={isOpen}
          tabs={tabs}
          isFullScreen={isOpen && view === 'fieldWork'}
        >
          {work ?? (
            <Entrance>
              <noscript>{t('session.needsScripts')}</noscript>
            </Entrance>
          )}
        </DeskLayout>
      </AddressContext.Provider>
    </ShellContext.Provider>
  );
}
