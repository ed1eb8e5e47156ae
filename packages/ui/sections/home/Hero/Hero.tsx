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
import { color, fontSize, media, space, translucent } from '../../../tokens/tokens.ts';

export interface HeroProps {
  /** The page's `h1`. */
  title: string;
  /** One sentence under it. */
  text: string;
  /** The words of the button. */
  button: string;
  /** Where the button leads. */
  href: string;
  /** A wide landscape, calm at its upper left, with its subject low on the right. */
  picture: Picture;
}

const Root = styled.div`
  ${surface('paper')}
  position: relative;
  padding-block: ${space[6]} 72vw;

  ${media.sm} {
    padding-bottom: 46vw;
  }
  ${media.lg} {
    min-height: min(56vw, 54rem);
    padding-block: ${space[8]} ${space[9]};
  }
`;

// The veil keeps the words readable when a photograph replaces the illustration.
const Landscape = styled(Image)`
  --focus: 84% 100%;
  top: auto;
  height: 88vw;

  &::after {
    content: '';
    position: absolute;
    inset: -1px 0 0;
    background: linear-gradient(${color.paper} 2%, transparent 38%);
  }
  ${media.sm} {
    height: 60vw;
  }
  ${media.lg} {
    height: 100%;

    &::after {
      background: radial-gradient(70% 80% at 12% 12%, ${translucent(color.paper, 85)} 40%, transparent);
    }
  }
`;

const Words = styled.div`
  ${column(space[5])}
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
