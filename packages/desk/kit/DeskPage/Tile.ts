import { Link } from '@arbolitos/ui/primitives/Link/Link.tsx';
import { bareList } from '@arbolitos/ui/tokens/mixins.ts';
import { surface, tone } from '@arbolitos/ui/tokens/surfaces.ts';
import { color, font, fontSize, radius, shadow, size, space } from '@arbolitos/ui/tokens/tokens.ts';
import { styled } from 'styled-components';

export const Tiles = styled.ul<{ $least?: string }>`
  ${bareList}
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(${({ $least = '21rem' }) => $least}, 100%), 1fr));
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
  b:has(small) {
    font-size: ${fontSize.xl};
    text-align: right;
  }
  b small {
    font-family: ${font.text};
  }
  &[aria-current] {
    border: 2px solid ${tone.accent};
  }
`;
