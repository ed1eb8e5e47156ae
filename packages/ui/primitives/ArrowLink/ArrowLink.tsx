import { ArrowLeft, ArrowRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { underlineOnHover } from '../../tokens/mixins.ts';
import { space } from '../../tokens/tokens.ts';
import { Link, type LinkProps } from '../Link/Link.tsx';

export interface ArrowLinkProps extends LinkProps {
  /** `back` puts the arrow first, pointing left. */
  direction?: 'forward' | 'back';
}

const Root = styled(Link)`
  display: inline-flex;
  align-items: center;
  gap: ${space[2]};
  padding-block: ${space[2]};
  font-weight: 800;
  ${underlineOnHover}
`;

/**
 * A light link with an arrow, for "read more" and "back to".
 *
 * **Use something else** for the main action of a section: `ButtonLink`.
 *
 * **Keyboard and screen readers:** a native link; the arrow is not read.
 */
export function ArrowLink({ direction = 'forward', children, ...props }: ArrowLinkProps): ReactElement {
  return (
    <Root {...props}>
      {direction === 'back' && <ArrowLeft size={18} />}
      <span>{children}</span>
      {direction === 'forward' && <ArrowRight size={18} />}
    </Root>
  );
}
