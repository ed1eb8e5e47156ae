import type { Picture } from '@arbolitos/domain/content/picture.ts';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { Container } from '../../../primitives/Container/Container.tsx';
import { Image } from '../../../primitives/Image/Image.tsx';
import { LeafImage } from '../../../primitives/Image/LeafImage.ts';
import { VisuallyHidden } from '../../../primitives/VisuallyHidden/VisuallyHidden.tsx';
import { surface, tone } from '../../../tokens/surfaces.ts';
import { color, fontSize, media, space } from '../../../tokens/tokens.ts';
import type { EditionProps } from '../NextEditionNotice/NextEditionNotice.tsx';

export interface ChallengeHeroProps extends Pick<EditionProps, 'edition'> {
  /** A wide picture of a match. */
  picture: Picture;
}

const Root = styled.div`
  ${surface('forest')}
  padding-top: calc(${space.section} * 0.6);
  background-image: linear-gradient(to top, ${color.paper} min(24vw, 14rem), transparent 0);
  text-align: center;

  p {
    margin-block: ${space[3]} calc(${space.section} / 2);
    color: ${tone.accent};
    font-size: ${fontSize.xl};
    font-weight: 700;
    line-height: 1.3;
    text-wrap: balance;
  }
`;

const Logo = styled(Image)`
  width: clamp(14rem, 30vw, 21rem);
  margin: 0 auto ${space[5]};
`;

const Match = styled(LeafImage)`
  --focus: 50% 70%;

  ${media.md} {
    aspect-ratio: 2 / 1;
  }
`;

/**
 * Opens the Lemon Challenge's page with its logo, its tagline and a match in progress.
 *
 * **Use something else** on the standalone page: `ChallengeKickoff`.
 *
 * **Keyboard and screen readers:** the level 1 heading gives the name that the logo shows, then the tagline.
 */
export function ChallengeHero({ edition, picture }: ChallengeHeroProps): ReactElement {
  return (
    <Root>
      <Container>
        <Logo picture={edition.logo} fit="contain" priority sizes="21rem" />
        <h1>
          <VisuallyHidden>{edition.name}: </VisuallyHidden>
          {edition.tagline}
        </h1>
        <p>{edition.claim}</p>
        <Match picture={picture} ratio="4 / 3" priority sizes="(min-width: 1280px) 1200px, 100vw" />
      </Container>
    </Root>
  );
}
