import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { DeskList } from '../../kit/DeskList/DeskList.tsx';
import { DeskPage } from '../../kit/DeskPage/DeskPage.tsx';
import { day } from '../../kit/DeskPage/facts.ts';
import type { Mood } from '../../kit/DeskPage/StatusBadge.tsx';
import { Refusal } from '../../kit/DeskAction/DeskAction.tsx';
import type { DeskMember } from '../../port/members.ts';
import { InvitationActions } from './InvitationActions.tsx';
import { InviteForm } from './InviteForm.tsx';
import { MemberActions } from './MemberActions.tsx';

const MOODS: Record<Exclude<DeskMember['status'], 'active'>, Mood> = {
  invited: 'waiting',
  undelivered: 'bad',
  expired: 'plain',
};

/**
 * The members and the invitations that are out. An admin invites people here, changes their roles and removes them.
 *
 * **Use something else** for a member's own password and signing out: the desk's "My account".
 *
 * **Keyboard and screen readers:** a named list. A form that opens takes focus, and gives it back to its button.
 */
export function DeskMembers(): ReactElement {
  const { t } = useTranslation('members');
  const { t: deskWord } = useTranslation('desk');
  const { desk, member: self } = useDesk();
  const { members } = desk;
  if (!members) return <Refusal>{deskWord('errors.not_found')}</Refusal>;

  return (
    <DeskPage narrow title={t('title')} intro={t('intro')} actions={<InviteForm members={members} />}>
      <DeskList
        name={t('title')}
        list={members.list}
        shown={['role', 'lastSignIn', 'linkExpires']}
        facts={({ email, role, status, since, lastSignInAt, expiresAt }) => ({
          email,
          role: deskWord(`roles.${role}`),
          status: t(`status.${status}`),
          memberSince: status === 'active' ? day(since) : null,
          lastSignIn: day(lastSignInAt),
          invitedOn: status === 'active' ? null : day(since),
          linkExpires: day(expiresAt),
        })}
        card={(member) => {
          const { email, status } = member;
          const isSelf = email === self?.email;
          return status === 'active'
            ? {
                id: email,
                title: email,
                status: isSelf ? { text: t('you'), mood: 'good' } : undefined,
                body: <MemberActions {...{ members, member, isSelf }} />,
              }
            : {
                id: email,
                title: email,
                status: { text: t(`status.${status}`), mood: MOODS[status] },
                body: <InvitationActions members={members} invitation={member} />,
              };
        }}
      />
    </DeskPage>
  );
}
