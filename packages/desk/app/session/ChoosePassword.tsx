import { PASSWORD_MIN_LENGTH } from '@arbolitos/domain/desk/limits.ts';
import { isPasswordTooLong } from '@arbolitos/domain/desk/memberLinks.ts';
import type { MemberLink } from '@arbolitos/domain/desk/shapes.ts';
import { nullIf } from '@arbolitos/domain/failure.ts';
import { Button } from '@arbolitos/ui/primitives/Button/Button.tsx';
import { Notice } from '@arbolitos/ui/primitives/Notice/Notice.tsx';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { DeskForm } from '../../kit/DeskForm/DeskForm.tsx';
import { FactList } from '../../kit/DeskPage/FactList.tsx';
import { Actions } from '../../kit/DeskPage/parts.ts';
import { WhenLoaded } from '../../kit/DeskPage/WhenLoaded.tsx';
import { useDeskQuery } from '../../kit/useDeskQuery.ts';
import { deskErrorCodeOf } from '../../port/errors.ts';
import type { MembersDesk } from '../../port/members.ts';
import { EntrancePanel } from './EntrancePanel.tsx';
import type { MailedLink } from './useMailedLink.ts';
import type { Session } from './useSession.ts';

interface ChoosePasswordProps {
  members: MembersDesk;
  link: MailedLink;
  session: Pick<Session, 'state' | 'signIn'>;
}

function DeadLink({ onLeave }: { onLeave: () => void }): ReactElement {
  const { t } = useTranslation('members');
  return (
    <EntrancePanel title={t('link.expiredTitle')}>
      <p>{t('link.expiredHelp')}</p>
      <Actions>
        <Button onClick={onLeave}>{t('link.leave')}</Button>
      </Actions>
    </EntrancePanel>
  );
}

function PasswordForm({
  members,
  link,
  session,
  email,
  role,
}: ChoosePasswordProps & MemberLink): ReactElement {
  const { t } = useTranslation('members');
  const { t: deskWord } = useTranslation('desk');
  const [isDead, setIsDead] = useState(false);
  const signedIn = session.state.status === 'in' ? session.state.member.email : email;

  async function save(password: string): Promise<void> {
    // An earlier attempt may have used the link and lost its answer. Signing in shows whether it did.
    const isUsedUp =
      (await members.choosePassword(link.token, password).catch(nullIf('link_expired'))) === null;
    try {
      await session.signIn(email, password);
      link.close();
    } catch (error) {
      if (!isUsedUp || deskErrorCodeOf(error) === 'unreachable') throw error;
      setIsDead(true);
    }
  }

  if (isDead) return <DeadLink onLeave={link.close} />;
  return (
    <EntrancePanel title={t(role ? 'link.invitationTitle' : 'link.resetTitle')}>
      <p>{t(role ? 'link.invitationIntro' : 'link.resetIntro')}</p>
      <FactList facts={{ email, role: role && deskWord(`roles.${role}`) }} />
      {signedIn !== email && <Notice>{t('link.replacesLogin', { email: signedIn })}</Notice>}
      <DeskForm
        variant="primary"
        fields={[
          {
            name: role ? 'password' : 'newPassword',
            kind: 'newPassword',
            hint: t('link.passwordHint', { min: PASSWORD_MIN_LENGTH }),
            check: (typed) => (isPasswordTooLong(typed) ? t('link.tooLong') : undefined),
          },
        ]}
        submitLabel={t('link.submit')}
        run={(values) => save(role ? values.password : values.newPassword)}
      >
        {/* Tells a password manager whose password it is. */}
        <input hidden readOnly type="email" autoComplete="username" value={email} />
        <Button variant="quiet" onClick={link.close}>
          {t('link.notNow')}
        </Button>
      </DeskForm>
    </EntrancePanel>
  );
}

/** Opening a link only reads it, so a mail scanner cannot use it up. */
export function ChoosePassword(props: ChoosePasswordProps): ReactElement {
  const { members, link } = props;
  const loaded = useDeskQuery(() => members.readLink(link.token), link.token);
  if (loaded.data) return <PasswordForm {...props} {...loaded.data} />;
  return loaded.failure === 'link_expired' ? (
    <DeadLink onLeave={link.close} />
  ) : (
    <WhenLoaded loaded={loaded} />
  );
}
