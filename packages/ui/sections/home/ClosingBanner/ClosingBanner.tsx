import type { Picture } from '@arbolitos/domain/content/picture.ts';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { ButtonLink } from '../../../primitives/ButtonLink/ButtonLink.tsx';
import { Container } from '../../../primitives/Container/Container.tsx';
import { Image } from '../../../primitives/Image/Image.tsx';
import { SectionHeading } from '../../../primitives/SectionHeading/SectionHeading.tsx';
import { surface } from '../../../tokens/surfaces.ts';
import { color, space, translucent } from '../../../tokens/tokens.ts';

export interface ClosingBannerProps {
  /** The heading. */
  title: string;
  /** One sentence under it. */
  text: string;
  /** The words of the button. */
  button: string;
  /** Where the button leads. */
  href: string;
  /** A dark landscape with a calm centre. */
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

// The veil keeps the words readable when a lighter picture replaces this one.
const Night = styled(Image)`
  --focus: 50% 85%;
  background: none;

  &::after {
    content: '';
    position: absolute;
    inset: 0;
    background: radial-gradient(closest-side at 50% 42%, ${translucent(color.night, 65)} 50%, transparent);
  }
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
      <Night picture={picture} fill sizes="(min-width: 768px) 100vw, 200vw" />
      <Container>
        <SectionHeading title={title} intro={text} centered />
        <ButtonLink variant="primary" size="large" href={href}>
          {button}
        </ButtonLink>
      </Container>
    </Root>
  );
}
