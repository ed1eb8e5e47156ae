import { Link } from '@arbolitos/ui/primitives/Link/Link.tsx';
import { bareList } from '@arbolitos/ui/tokens/mixins.ts';
import { surface, tone } from '@arbolitos/ui/tokens/surfaces.ts';
import { color, font, fontSize, radius, shadow, size, space } from '@arbolitos/ui/tokens/tokens.ts';
import { styled } from 'styled-components';

/** With `$inOneRow`, its few tiles share a wide screen's whole row. */
export const Tiles = styled.ul<{ $inOneRow?: boolean }>`
  ${bareList}
  display: grid;
  grid-template-columns: ${({ $inOneRow }) => ($inOneRow ? 'repeat(auto-fit, minmax(min(17rem, 100%), 1fr))' : 'repeat(auto-fill, minmax(min(21rem, 100%), 1fr))')};
  gap: ${space[3]};
`;

/** A link with an icon, a few words and a figure. */
export const Tile = styled(Link)<{ $isRaised: boolean; $isUrgent: boolean }>`
  ${({ $isRaised }) => ($isRaised ? `${surface('white')}box-shadow:${shadow.card};` : `border:1px solid ${tone.line};`)}
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  align-items: center;
  gap: ${space[3]};
  height: 100%;
  padding: ${space[3]} ${space[4]} ${space[3]} ${space[3]};
  border-radius: ${radius.lg};
  color: ${tone.heading};
  font-weight: 800;
  line-height: 1.25;
  text-decoration: none;

  &:hover {
    box-shadow: ${shadow.raised};
  }
  > svg {
    width: ${size.control};
    height: ${size.control};
    padding: ${space[3]};
    border-radius: ${radius.lg} ${radius.sm};
    background: ${({ $isUrgent }) => ($isUrgent ? color.lemonLight : color.sage)};
  }
  small {
    display: block;
    color: ${tone.muted};
    font-size: ${fontSize.xs};
    font-weight: 400;
  }
  b {
    font: 600 ${fontSize.xxl} ${font.display};
  }
  small strong {
    color: ${tone.heading};
    font-size: ${fontSize.sm};
  }
  &[aria-current] {
    border: 2px solid ${tone.accent};
  }
`;
