import type { ExperienceHero } from '@arbolitos/domain/content/experience.ts';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { Container } from '../../../primitives/Container/Container.tsx';
import { Image } from '../../../primitives/Image/Image.tsx';
import { sign } from '../../../tokens/overPicture.ts';
import { surface } from '../../../tokens/surfaces.ts';
import { color, fontSize, media, space } from '../../../tokens/tokens.ts';

export interface CampHeroProps {
  /** The title, a line under it, and a picture with its subject in the lower half. */
  hero: ExperienceHero;
}

const Root = styled.div`
  ${surface('night')}
  position: relative;
  padding-block: ${space[6]} 70vw;
  text-align: center;

  h1 {
    margin-bottom: ${space[3]};
    font-size: calc(${fontSize.figure} * 0.8);
  }
  p {
    font-size: ${fontSize.lg};
    line-height: 1.4;
    text-wrap: balance;
  }
  ${media.md} {
    padding-block: ${space[8]} 36vw;
  }
`;

const Words = styled.div`
  ${sign}
`;

// Its foot melts into the next band.
const Scene = styled(Image)`
  --focus: 50% 100%;

  &::after {
    content: '';
    position: absolute;
    inset: 0 0 -1px;
    background: linear-gradient(transparent 88%, ${color.night});
  }
`;

/**
 * Opens a page with its title on a dark sign, over a scene by night or by day. A `night` section follows it without a seam.
 *
 * **Use something else** where a light section follows: `PageHeader`.
 *
 * **Keyboard and screen readers:** holds the page's only level 1 heading.
 */
export function CampHero({ hero }: CampHeroProps): ReactElement {
  return (
    <Root>
      <Scene picture={hero.picture} fill priority sizes="(min-width: 768px) 100vw, 190vw" />
      <Container>
        <Words>
          <h1>{hero.title}</h1>
          <p>{hero.subtitle}</p>
        </Words>
      </Container>
    </Root>
  );
}
