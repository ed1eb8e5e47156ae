import { row } from '@arbolitos/ui/tokens/mixins.ts';
import { surface, type Surface } from '@arbolitos/ui/tokens/surfaces.ts';
import { color, fontSize, radius, size, space } from '@arbolitos/ui/tokens/tokens.ts';
import { styled } from 'styled-components';

/** All of a step but its buttons. It scrolls only when large letters or a keyboard leave no room. */
export const Body = styled.div`
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: ${space[2]};
  min-height: 0;
  padding: ${space[3]} ${space[4]} ${space[1]};
  overflow-y: auto;

  > * {
    flex-shrink: 0;
  }
  h2 {
    font-size: ${fontSize.xl};
    outline: none;
    overflow-wrap: anywhere;
  }
`;

/** A step's buttons, large and at the bottom, where a thumb reaches them. */
export const Thumb = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: ${space[2]};
  padding: ${space[2]} ${space[4]} max(${space[4]}, env(safe-area-inset-bottom));

  > :is(button, label, a) {
    flex: 1 1 40%;
    min-height: ${space[8]};
    padding-inline: ${space[3]};
    border-color: ${color.forest};
    border-radius: ${radius.lg};
  }
  > .wide {
    flex-basis: 100%;
  }
  svg {
    flex: none;
  }
`;

/** An icon, a few words and perhaps a button. */
export const Line = styled.div<{ $surface: Surface }>`
  ${({ $surface }) => surface($surface)}
  ${row(space[2])}
  min-height: ${size.control};
  padding-left: ${space[3]};
  border-radius: ${radius.md};
  font-size: ${fontSize.sm};
  font-weight: 700;
  line-height: 1.25;

  > p {
    flex: 1;
    padding: ${space[2]} ${space[2]} ${space[2]} 0;
    overflow-wrap: anywhere;
  }
  > svg,
  > button {
    flex: none;
  }
  > button {
    text-decoration: underline;
  }
`;

/** The camera's picture, or the photo. It takes the height that is left. */
export const Frame = styled.div`
  position: relative;
  display: grid;
  flex: 1 0 5rem;
  place-content: center;
  justify-items: center;
  gap: ${space[2]};
  padding: ${space[3]} ${space[5]};
  border-radius: ${radius.lg};
  font-weight: 700;
  line-height: 1.3;
  text-align: center;
  overflow: hidden;
`;
