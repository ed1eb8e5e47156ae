import type { Picture } from '@arbolitos/domain/content/picture.ts';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { ButtonLink } from '../../../primitives/ButtonLink/ButtonLink.tsx';
import { Container } from '../../../primitives/Container/Container.tsx';
import { Image } from '../../../primitives/Image/Image.tsx';
import { SectionHeading } from '../../../primitives/SectionHeading/SectionHeading.tsx';
import { sign } from '../../../tokens/overPicture.ts';
import { surface } from '../../../tokens/surfaces.ts';
import { space } from '../../../tokens/tokens.ts';

export interface ClosingBannerProps {
  /** The heading. */
  title: string;
  /** One sentence under it. */
  text: string;
  /** The words of the button. */
  button: string;
  /** Where the button leads. */
  href: string;
  /** A landscape, light or dark. The words cover its centre. */
  picture: Picture;
}

const Root = styled.section`
  ${surface('night')}
  position: relative;
  padding-block: ${space.section} calc(${space.section} * 2);
  text-align: center;

  a {
    margin-top: ${space[6]};
  }
`;

const Words = styled.div`
  ${sign}
  padding-block: ${space[7]};
`;

const Landscape = styled(Image)`
  --focus: 50% 85%;
  background: none;
`;

/**
 * Ends a page from edge to edge, with thanks and a last invitation.
 *
 * **Use something else** in the middle of a page: a `Section` with a `ButtonLink`.
 *
 * **Keyboard and screen readers:** a level 2 heading and one link.
 */
export function ClosingBanner({ title, text, button, href, picture }: ClosingBannerProps): ReactElement {
  return (
    <Root>
      <Landscape picture={picture} fill sizes="(min-width: 768px) 100vw, 200vw" />
      <Container>
        <Words>
          <SectionHeading title={title} intro={text} centered />
          <ButtonLink variant="primary" size="large" href={href}>
            {button}
          </ButtonLink>
        </Words>
      </Container>
    </Root>
  );
}
