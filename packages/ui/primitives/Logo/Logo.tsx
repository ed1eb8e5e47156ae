import { logo } from '@arbolitos/content-loader/generated/brand/logo.ts';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { usePath } from '../../provider/UiContext.ts';
import { clampLines } from '../../tokens/mixins.ts';
import { tone } from '../../tokens/surfaces.ts';
import { color, font, fontSize, media, radius, space } from '../../tokens/tokens.ts';
import { Link } from '../Link/Link.tsx';

export interface LogoProps {
  /** The organisation's name. */
  name: string;
}

const Root = styled(Link)`
  display: inline-flex;
  align-items: center;
  gap: ${space[2]};
  min-width: 0;
  color: ${tone.heading};
  font: 600 ${fontSize.xl} / 1 ${font.display};
  letter-spacing: -0.02em;
  text-decoration: none;

  /* The plate keeps a dark logo visible on a dark band. */
  img {
    width: auto;
    max-width: min(100%, 7.5em);
    height: 1.5em;
    object-fit: contain;
    border-radius: ${logo.showsName ? '2px' : radius.sm};
    background: ${color.paper};
    box-shadow: 0 0 0 ${logo.showsName ? space[2] : '2px'} ${color.paper};
  }
`;

/** In letters: what a phone's header has room for beside its buttons. */
const LONGEST_LARGE_NAME = 10;

const LongName = styled.span`
  ${clampLines(3)}
  max-width: 12em;
  font-size: ${fontSize.sm};
  line-height: 1.15;
  letter-spacing: 0;

  ${media.sm} {
    font-size: ${fontSize.md};
  }
`;

/**
 * The logo of `content/brand/` and the organisation's name, leading home.
 *
 * **Use something else** for partners' logos: `Image`.
 *
 * **Keyboard and screen readers:** a link named by the organisation.
 */
export function Logo({ name }: LogoProps): ReactElement {
  const path = usePath();
  return (
    <Root href={path('home')}>
      <img src={logo.src} width={logo.width} height={logo.height} alt={logo.showsName ? name : ''} />
      {!logo.showsName && (name.length > LONGEST_LARGE_NAME ? <LongName>{name}</LongName> : name)}
    </Root>
  );
}
