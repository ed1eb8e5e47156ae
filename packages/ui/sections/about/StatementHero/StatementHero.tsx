import type { Picture } from '@arbolitos/domain/content/picture.ts';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { Container } from '../../../primitives/Container/Container.tsx';
import { Image } from '../../../primitives/Image/Image.tsx';
import { Ridge } from '../../../primitives/Ridge/Ridge.tsx';
import { surface } from '../../../tokens/surfaces.ts';
import { color, fontSize, media, size, space } from '../../../tokens/tokens.ts';

export interface StatementHeroProps {
  /** The page's `h1`: a whole sentence. */
  title: string;
  /** A short paragraph under it. */
  text: string;
  /** A landscape with plenty of sky, which fades into the page. */
  picture: Picture;
}

const Root = styled.div`
  ${surface('paper')}
  position: relative;
  padding-top: ${space[7]};
`;

const Words = styled(Container)`
  z-index: 1;
  display: grid;
  grid-template-columns: minmax(0, 58rem);
  justify-content: center;
  gap: ${space[5]};
  text-align: center;

  p {
    max-width: ${size.text};
    margin-inline: auto;
    font-size: ${fontSize.lg};
    line-height: 1.5;
  }
`;

const Landscape = styled(Image)`
  --focus: 50% 80%;
  margin-top: -2vw;

  /* Opaque for as far as the words reach into it. */
  &::after {
    content: '';
    position: absolute;
    inset: -1px 0 0;
    background: linear-gradient(${color.paper} calc(2vw + 1px), transparent 30%);
  }
  ${media.md} {
    aspect-ratio: 2 / 1;
  }
`;

/**
 * Opens a page with one bold sentence, standing in the sky of a landscape.
 *
 * **Use something else** for a short title: `PageHeader`.
 *
 * **Keyboard and screen readers:** holds the page's only level 1 heading.
 */
export function StatementHero({ title, text, picture }: StatementHeroProps): ReactElement {
  return (
    <Root>
      <Words>
        <h1>{title}</h1>
        <p>{text}</p>
      </Words>
      <Landscape picture={picture} ratio="4 / 3" priority />
      <Ridge placement="foot" />
    </Root>
  );
}
