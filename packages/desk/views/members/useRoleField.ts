import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { oneOf } from '../../app/routes/places.ts';
import { optionsOf, type FormField } from '../../kit/DeskForm/fields.ts';
import { ROLES, type Role } from '../../port/members.ts';

export const roleOf = (value: string): Role => oneOf(ROLES, value) ?? 'field';

/** A choice of role that says what the chosen one may do. Give `onEdit` to the form. */
export function useRoleField(initial: Role): {
  field: FormField<'role'>;
  onEdit(values: { role: string }): void;
} {
  const { t } = useTranslation('members');
  const { t: deskWord } = useTranslation('desk');
  const [chosen, setChosen] = useState<Role>();
  return {
    field: {
      name: 'role',
      initial,
      options: optionsOf(ROLES, (role) => deskWord(`roles.${role}`)),
      hint: t(`roles.${chosen ?? initial}`),
    },
    onEdit: ({ role }) => setChosen(roleOf(role)),
  };
}
