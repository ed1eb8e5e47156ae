import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { DeskAction } from '../../kit/DeskAction/DeskAction.tsx';
import { Actions, Help } from '../../kit/DeskPage/parts.ts';
import type { DeskMember, MembersDesk } from '../../port/members.ts';

interface InvitationActionsProps {
  members: MembersDesk;
  invitation: DeskMember;
}

export function InvitationActions({
  members,
  invitation: { email, status },
}: InvitationActionsProps): ReactElement {
  const { t } = useTranslation('members');
  const refusals = { already_member: t('acceptedMeanwhile'), rate_limited: t('invite.limited') };
  return (
    <>
      {status === 'undelivered' && <Help>{t('undeliveredHint')}</Help>}
      <Actions>
        <DeskAction
          label={t('resend.action')}
          run={() => members.resendInvitation(email)}
          done={t('resend.done')}
          refusals={refusals}
        />
        <DeskAction
          variant="quiet"
          label={t('withdraw.action')}
          run={() => members.withdrawInvitation(email)}
          done={t('withdraw.done')}
          refusals={refusals}
        />
      </Actions>
    </>
  );
}
