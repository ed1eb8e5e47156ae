import { normalizeEmail } from '@arbolitos/domain/fields/email.ts';
import { Notice } from '@arbolitos/ui/primitives/Notice/Notice.tsx';
import { Panel } from '@arbolitos/ui/primitives/Panel/Panel.tsx';
import { Stack } from '@arbolitos/ui/primitives/Stack/Stack.tsx';
import { fontSize, media, space } from '@arbolitos/ui/tokens/tokens.ts';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { DeskForm } from '../../kit/DeskForm/DeskForm.tsx';
import { Help } from '../../kit/DeskPage/parts.ts';
import { WhenLoaded } from '../../kit/DeskPage/WhenLoaded.tsx';
import type { Session } from './useSession.ts';

const Root = styled(Stack)`
  max-width: 28rem;
  margin: ${space[6]} auto 0;

  h1 {
    font-size: ${fontSize.title};
  }
  ${media.lg} {
    margin-top: ${space[9]};
  }
`;

export function Entrance({ children }: { children: ReactNode }): ReactElement {
  const { t } = useTranslation('desk');
  return (
    <Root $gap={5}>
      <h1>{t('title')}</h1>
      <p>{t('session.intro')}</p>
      {children}
    </Root>
  );
}

export function SignIn({ session: { state, check, signIn } }: { session: Session }): ReactElement {
  const { t } = useTranslation('desk');
  const { status, member } = state;
  return (
    <Entrance>
      {status === 'expired' && <Notice>{t('session.expired')}</Notice>}
      {status === 'removed' && <Notice variant="error">{t('errors.not_staff')}</Notice>}
      {status === 'checking' || status === 'unreachable' ? (
        <WhenLoaded loaded={{ failure: status === 'unreachable' ? status : undefined, retry: check }} />
      ) : (
        <>
          <Panel $dense>
            <DeskForm
              variant="primary"
              fields={[
                { name: 'email', kind: 'email', initial: member?.email },
                { name: 'password', kind: 'password' },
              ]}
              submitLabel={t('session.signIn')}
              run={({ email, password }) => signIn(normalizeEmail(email), password)}
            />
          </Panel>
          <Help>{t('session.forgotten')}</Help>
        </>
      )}
    </Entrance>
  );
}
