import { styled } from 'styled-components';
import { focusRing } from '../../tokens/mixins.ts';
import { surface, tone, type Surface } from '../../tokens/surfaces.ts';
import { duration, radius, shadow } from '../../tokens/tokens.ts';

/**
 * A raised panel that leads to one place. Give its single link the `stretchedLink` mixin, and the whole card is the target. `$surface` is white unless given.
 *
 * **Use something else** for a panel with several actions or none: a plain surface.
 *
 * **Keyboard and screen readers:** one tab stop, named by the link alone.
 */
export const Card = styled.article<{
  /** The colours of its ground and words. White unless given. */
  $surface?: Surface;
}>`
  ${({ $surface = 'white' }) => surface($surface)}
  position: relative;
  display: flex;
  flex-direction: column;
  height: 100%;
  overflow: hidden;
  border-radius: ${radius.lg};
  box-shadow: ${shadow.card};
  transition: box-shadow ${duration.base};

  &:hover {
    box-shadow: ${shadow.raised};
  }
  a:focus-visible::after {
    ${focusRing}
    border-radius: ${radius.lg};
    outline-offset: -3px;
    /* A second line, which shows where the first crosses a picture of its own shade. */
    box-shadow: inset 0 0 0 5px ${tone.background};
  }
`;
