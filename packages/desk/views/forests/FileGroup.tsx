import { fieldGroup } from '@arbolitos/ui/tokens/fieldGroup.ts';
import { column } from '@arbolitos/ui/tokens/mixins.ts';
import { space } from '@arbolitos/ui/tokens/tokens.ts';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { Refusal } from '../../kit/DeskAction/DeskAction.tsx';
import type { OwnControlProps } from '../../kit/DeskForm/fields.ts';
import { Help } from '../../kit/DeskPage/parts.ts';

const Group = styled.fieldset`
  ${fieldGroup}
  > div {
    ${column(space[3])}
  }
`;

type FileGroupProps = Pick<OwnControlProps, 'id' | 'label' | 'hint' | 'error'> & { children: ReactNode };

/** The name, hint and problem of a field that is made of several controls. */
export function FileGroup({ id, label, hint, error, children }: FileGroupProps): ReactElement {
  return (
    <Group id={id} tabIndex={-1} aria-describedby={`${id}-hint`}>
      <legend>{label}</legend>
      <div>
        {children}
        <Help id={`${id}-hint`}>{hint}</Help>
        {error && <Refusal>{error}</Refusal>}
      </div>
    </Group>
  );
}
