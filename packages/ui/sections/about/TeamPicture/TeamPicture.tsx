import type { Picture } from '@arbolitos/domain/content/picture.ts';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { ButtonLink } from '../../../primitives/ButtonLink/ButtonLink.tsx';
import { LeafImage } from '../../../primitives/Image/LeafImage.ts';
import { Section } from '../../../primitives/Section/Section.tsx';
import { Split } from '../../../primitives/Split/Split.tsx';
import { usePath } from '../../../provider/UiContext.ts';
import { tone } from '../../../tokens/surfaces.ts';
import { fontSize, media, space } from '../../../tokens/tokens.ts';

export interface TeamPictureProps {
  /** The heading. */
  title: string;
  /** A sentence or two about the people. */
  text: string;
  /** The words of the link to the team page. */
  button: string;
  /** The whole team together. */
  picture: Picture;
}

const Group = styled(LeafImage)`
  --focus: 50% 90%;
  margin-bottom: ${space[7]};

  ${media.md} {
    aspect-ratio: 9 / 4;
  }
`;

const Text = styled.p`
  margin-bottom: ${space[5]};
  color: ${tone.muted};
  font-size: ${fontSize.lg};
  line-height: 1.5;
`;

/**
 * A wide group picture that leads to the team page.
 *
 * **Use something else** to show people one by one: `TeamGroup`.
 *
 * **Keyboard and screen readers:** a picture, a heading and one link.
 */
export function TeamPicture({ title, text, button, picture }: TeamPictureProps): ReactElement {
  const path = usePath();
  return (
    <Section>
      <Group picture={picture} ratio="3 / 2" sizes="(min-width: 1280px) 1200px, 92vw" />
      <Split $align="start">
        <h2>{title}</h2>
        <div>
          <Text>{text}</Text>
          <ButtonLink href={path('team')}>{button}</ButtonLink>
        </div>
      </Split>
    </Section>
  );
}
