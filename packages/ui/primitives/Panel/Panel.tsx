import { css, styled } from 'styled-components';
import { surface, type Surface } from '../../tokens/surfaces.ts';
import { fontSize, media, radius, shadow, space } from '../../tokens/tokens.ts';
import { Stack } from '../Stack/Stack.tsx';

const roomy = css`
  padding: clamp(${space[5]}, 4vw, ${space[6]});

  h2 {
    font-size: ${fontSize.xxl};
  }
`;

const dense = css`
  padding: ${space[4]};
  box-shadow: ${shadow.card};

  ${media.sm} {
    padding: ${space[5]};
  }
`;

/**
 * A sheet that holds one record or task, such as a receipt. It is white and raised, or flat on the given `$surface`.
 *
 * **Use something else** for something that is one link with a picture: `Card`.
 *
 * **Keyboard and screen readers:** adds nothing; start it with a heading.
 */
export const Panel = styled(Stack)<{
  /** Lays it flat on these colours. White and raised unless given. */
  $surface?: Surface;
  /** For a page of many panels, as at the desk: less padding, and raised on any surface. */
  $dense?: boolean;
}>`
  ${({ $surface }) => ($surface ? surface($surface) : `${surface('white')} box-shadow: ${shadow.card};`)}
  border-radius: ${radius.lg};
  ${({ $dense }) => ($dense ? dense : roomy)}
`;
