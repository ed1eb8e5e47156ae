import { normalizeEmail } from '@arbolitos/domain/fields/email.ts';
import { Button } from '@arbolitos/ui/primitives/Button/Button.tsx';
import { Notice } from '@arbolitos/ui/primitives/Notice/Notice.tsx';
import { Panel } from '@arbolitos/ui/primitives/Panel/Panel.tsx';
import { Stack } from '@arbolitos/ui/primitives/Stack/Stack.tsx';
import { fontSize, media, space } from '@arbolitos/ui/tokens/tokens.ts';
import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { DeskForm } from '../../kit/DeskForm/DeskForm.tsx';
import { Help } from '../../kit/DeskPage/parts.ts';
import { WhenLoaded } from '../../kit/DeskPage/WhenLoaded.tsx';
import { lazyView } from '../../kit/lazyView.tsx';
import { useDesk } from '../DeskProvider/DeskContext.ts';
import type { MailedLink } from './useMailedLink.ts';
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

const ForgotPassword = lazyView(async () => (await import('./ForgotPassword.tsx')).ForgotPassword);
const ChoosePassword = lazyView(async () => (await import('./ChoosePassword.tsx')).ChoosePassword);

interface SignInProps {
  /** Who is in, and how to sign in. */
  session: Pick<Session, 'state' | 'check' | 'signIn'>;
  /** With it, the form to choose a password stands in place of the form to sign in. */
  link?: MailedLink;
}

function SignInForm({ session: { state, signIn } }: SignInProps): ReactElement {
  const { t } = useTranslation('desk');
  const { t: membersWord } = useTranslation('members');
  const { members } = useDesk().desk;
  const [typedEmail, setTypedEmail] = useState(state.member?.email);
  const [isForgotten, setIsForgotten] = useState<boolean>();
  const forgot = useRef<HTMLButtonElement>(null);
  useEffect(() => void (isForgotten === false && forgot.current?.focus()), [isForgotten]);

  if (members && isForgotten)
    return <ForgotPassword members={members} email={typedEmail} onBack={() => setIsForgotten(false)} />;
  return (
    <>
      <Panel $dense>
        <DeskForm
          variant="primary"
          fields={[
            { name: 'email', kind: 'email', initial: typedEmail },
            { name: 'password', kind: 'password' },
          ]}
          onEdit={({ email }) => setTypedEmail(email)}
          submitLabel={t('session.signIn')}
          run={({ email, password }) => signIn(normalizeEmail(email), password)}
        >
          {members && (
            <Button ref={forgot} variant="quiet" onClick={() => setIsForgotten(true)}>
              {membersWord('forgot.open')}
            </Button>
          )}
        </DeskForm>
      </Panel>
      {!members && <Help>{t('session.forgotten')}</Help>}
    </>
  );
}

/**
 * The desk's entrance: signing in, asking for a link after forgetting a password, and choosing one from a mailed link.
 *
 * **Use something else** for the whole desk, which shows this when nobody is in: `DeskScreen`.
 *
 * **Keyboard and screen readers:** holds the level 1 heading. A form that replaces another moves focus to its title.
 */
export function SignIn({ session, link }: SignInProps): ReactElement {
  const { t } = useTranslation('desk');
  const { members } = useDesk().desk;
  const { status } = session.state;
  if (link && members) {
    return (
      <Entrance>
        <ChoosePassword key={link.token} {...{ members, link, session }} />
      </Entrance>
    );
  }
  return (
    <Entrance>
      {status === 'expired' && <Notice>{t('session.expired')}</Notice>}
      {status === 'removed' && <Notice variant="error">{t('errors.not_staff')}</Notice>}
      {status === 'checking' || status === 'unreachable' ? (
        <WhenLoaded
          loaded={{ failure: status === 'unreachable' ? status : undefined, retry: session.check }}
        />
      ) : (
        <SignInForm session={session} />
      )}
    </Entrance>
  );
}
