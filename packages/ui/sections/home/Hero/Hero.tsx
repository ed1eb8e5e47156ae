import type { Picture } from '@arbolitos/domain/content/picture.ts';
import { ArrowRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { ButtonLink } from '../../../primitives/ButtonLink/ButtonLink.tsx';
import { Container } from '../../../primitives/Container/Container.tsx';
import { Image } from '../../../primitives/Image/Image.tsx';
import { Ridge } from '../../../primitives/Ridge/Ridge.tsx';
import { column } from '../../../tokens/mixins.ts';
import { surface } from '../../../tokens/surfaces.ts';
import { color, fontSize, media, space } from '../../../tokens/tokens.ts';

export interface HeroProps {
  /** The page's `h1`. */
  title: string;
  /** One sentence under it. */
  text: string;
  /** The words of the button. */
  button: string;
  /** Where the button leads. */
  href: string;
  /** A wide landscape, light or dark, with its subject low on the right. The words cover its upper left. */
  picture: Picture;
}

const Root = styled.div`
  ${surface('paper')}
  position: relative;
  padding-block: ${space[6]} 80vw;

  ${media.sm} {
    padding-bottom: 54vw;
  }
  ${media.lg} {
    min-height: min(56vw, 54rem);
    padding-block: ${space[8]} 12rem;
    overflow: clip;
  }
`;

// Until there is room beside them, it starts under the words and fades in from the page.
const Landscape = styled(Image)`
  --focus: 84% 100%;
  top: auto;
  height: 82vw;

  &::after {
    content: '';
    position: absolute;
    inset: -1px 0 0;
    background: linear-gradient(${color.paper} 5%, transparent 36%);
  }
  ${media.sm} {
    height: 55vw;
  }
  ${media.lg} {
    height: 100%;

    &::after {
      content: none;
    }
  }
`;

// The page's own ground sweeps in behind the words and grows with them, so no picture shows through.
const Words = styled.div`
  ${column(space[5])}
  position: relative;
  isolation: isolate;
  justify-items: start;
  max-width: 44rem;

  h1 {
    max-width: 100%;
  }
  p {
    max-width: 32rem;
    font-size: ${fontSize.lg};
    line-height: 1.5;
  }
  ${media.lg} {
    max-width: calc(${fontSize.hero} * 9.5);

    /* Clear of the curve. */
    p,
    a {
      max-width: 70%;
    }
    &::before,
    &::after {
      content: '';
      position: absolute;
      z-index: -1;
      inset: calc(-1 * ${space[8]}) -3rem -2.75rem -50vw;
      border-bottom-right-radius: 26rem 20rem;
      background: ${color.paper};
    }
    &::after {
      margin: 0 -1.75rem -0.75rem 0;
      border-bottom-right-radius: 32rem 24rem;
      opacity: 0.4;
    }
  }
`;

/**
 * Opens the home page: a headline and one action over a landscape.
 *
 * **Use something else** on inner pages: `PageHeader`.
 *
 * **Keyboard and screen readers:** holds the page's only level 1 heading, and one link.
 */
export function Hero({ title, text, button, href, picture }: HeroProps): ReactElement {
  return (
    <Root>
      <Landscape picture={picture} fill priority sizes="(min-width: 560px) 100vw, 135vw" />
      <Container>
        <Words>
          <h1>{title}</h1>
          <p>{text}</p>
          <ButtonLink variant="primary" size="large" href={href}>
            {button}
            <ArrowRight />
          </ButtonLink>
        </Words>
      </Container>
      <Ridge placement="foot" />
    </Root>
  );
}
