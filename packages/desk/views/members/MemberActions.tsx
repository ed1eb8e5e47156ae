import { Button } from '@arbolitos/ui/primitives/Button/Button.tsx';
import { Notice } from '@arbolitos/ui/primitives/Notice/Notice.tsx';
import { Stack } from '@arbolitos/ui/primitives/Stack/Stack.tsx';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { DeskAction } from '../../kit/DeskAction/DeskAction.tsx';
import { DeskForm } from '../../kit/DeskForm/DeskForm.tsx';
import { Actions, Help } from '../../kit/DeskPage/parts.ts';
import type { DeskMember, MembersDesk } from '../../port/members.ts';
import { Opening } from './Opening.tsx';
import { roleOf, useRoleField } from './useRoleField.ts';

interface MemberActionsProps {
  members: MembersDesk;
  member: DeskMember;
  isSelf: boolean;
}

function RoleForm({
  members,
  member,
  isSelf,
  onClose,
}: MemberActionsProps & { onClose: () => void }): ReactElement {
  const { t } = useTranslation('members');
  const { t: deskWord } = useTranslation('desk');
  const { field, onEdit } = useRoleField(member.role);
  const { email } = member;
  return (
    <Stack>
      {isSelf && <Notice>{t('role.ownHint')}</Notice>}
      <DeskForm
        edits
        fields={[field]}
        onEdit={onEdit}
        submitLabel={t('role.submit')}
        run={async (values, { seen }) => {
          const role = roleOf(values.role);
          await members.setRole(email, role, seen && roleOf(seen.role));
          onClose();
          return role;
        }}
        done={(role) => t('role.done', { email, role: deskWord(`roles.${role}`) })}
      >
        <Button variant="quiet" onClick={onClose}>
          {t('cancel')}
        </Button>
      </DeskForm>
    </Stack>
  );
}

export function MemberActions(props: MemberActionsProps): ReactElement {
  const { t } = useTranslation('members');
  const { members, member, isSelf } = props;
  const { email } = member;
  if (member.isLastAdmin) return <Help>{t('lastAdminHint')}</Help>;
  return (
    <Actions>
      <Opening variant="outline" label={t('role.open')}>
        {(close) => <RoleForm {...props} onClose={close} />}
      </Opening>
      <DeskAction
        variant="quiet"
        label={t('remove.action')}
        confirm={isSelf ? t('remove.ownQuestion') : t('remove.question', { email })}
        run={() => members.remove(email)}
        done={t('remove.done', { email })}
      />
    </Actions>
  );
}
