import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { buttonStyles, type ButtonLook } from '../../../primitives/Button/buttonStyles.ts';
import { column } from '../../../tokens/mixins.ts';
import { surface } from '../../../tokens/surfaces.ts';
import { radius, shadow, space } from '../../../tokens/tokens.ts';

export interface UnloadedNoticeProps {
  /** What happened, and what to do. */
  message: string;
  /** The label of the button that reloads. */
  reload: string;
  /** The label of the button that closes it. */
  close: string;
}

const Root = styled.div`
  ${surface('danger')}
  ${column(space[2])}
  position: fixed;
  z-index: 100;
  inset: auto ${space.gutter} ${space[4]};
  max-width: 24rem;
  margin-inline: auto;
  padding: ${space[4]} ${space[4]} ${space[2]};
  border-radius: ${radius.md};
  box-shadow: ${shadow.raised};
`;

// Not `Button`: this notice brings its own styles, which would come after those that the page gives its buttons.
const Action = styled.button<{ $look: ButtonLook }>`
  ${buttonStyles}
`;

/**
 * Answers a tap on a page whose scripts did not arrive. It is plain HTML, which the script in the page's head shows and makes work.
 *
 * **Use something else** once React runs: `Notice` or `Toast`.
 *
 * **Keyboard and screen readers:** the message is an alert, followed by a button that reloads and one that closes.
 */
export function UnloadedNotice({ message, reload, close }: UnloadedNoticeProps): ReactElement {
  return (
    <Root>
      <p role="alert">{message}</p>
      <Action type="button" name="reload" $look={{}}>
        {reload}
      </Action>
      <Action type="button" $look={{ variant: 'quiet' }}>
        {close}
      </Action>
    </Root>
  );
}
