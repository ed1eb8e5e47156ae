import { CircleAlert, Sprout } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { wrappingRow } from '../../tokens/mixins.ts';
import { surface, tone } from '../../tokens/surfaces.ts';
import { radius, space } from '../../tokens/tokens.ts';

export interface NoticeProps {
  /** `error` is for something that failed. */
  variant?: 'info' | 'error';
  /** The message. */
  children: ReactNode;
  /** Buttons or links that offer a way forward. */
  actions?: ReactNode;
  /** For styling from outside. */
  className?: string;
}

const Root = styled.div<{ $isError: boolean }>`
  ${({ $isError }) => surface($isError ? 'danger' : 'sage')}
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: ${space[4]} ${space[3]};
  padding: ${space[4]} ${space[5]};
  border-radius: ${radius.md};

  > svg {
    margin-top: 2px;
    color: ${tone.accent};
  }
`;

const Actions = styled.div`
  grid-column: 2;
  ${wrappingRow(space[3], space[5])}
`;

/**
 * A message that stays in the page: an empty list, a failed load, a fact that changes what follows.
 *
 * **Use something else** for the passing result of an action (`Toast`), or for a field's own error.
 *
 * **Keyboard and screen readers:** an error is an alert, read at once; any other is a polite status.
 */
export function Notice({ variant = 'info', children, actions, className }: NoticeProps): ReactElement {
  const isError = variant === 'error';
  return (
    <Root $isError={isError} className={className}>
      {isError ? <CircleAlert /> : <Sprout />}
      <div role={isError ? 'alert' : 'status'}>{children}</div>
      {actions && <Actions>{actions}</Actions>}
    </Root>
  );
}
