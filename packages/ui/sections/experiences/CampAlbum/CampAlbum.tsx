import type { Passage } from '@arbolitos/domain/content/experience.ts';
import type { Picture } from '@arbolitos/domain/content/picture.ts';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { Image } from '../../../primitives/Image/Image.tsx';
import { Paragraphs } from '../../../primitives/Paragraphs/Paragraphs.tsx';
import { Ridge } from '../../../primitives/Ridge/Ridge.tsx';
import { Section } from '../../../primitives/Section/Section.tsx';
import { color, fontSize, media, radius, shadow, space } from '../../../tokens/tokens.ts';

export interface CampAlbumProps {
  /** The heading and its paragraphs. */
  intro: Passage;
  /** Three suit it best. */
  pictures: Picture[];
}

const Root = styled.div`
  position: relative;
  text-align: center;
  overflow-x: clip;

  > section {
    padding-block: calc(${space.section} / 2) calc(${space.section} * 1.25);
  }
`;

const Text = styled(Paragraphs)`
  margin: ${space[5]} auto ${space[7]};
  font-size: ${fontSize.lg};
`;

const Prints = styled.div`
  display: grid;

  ${media.md} {
    grid-template-columns: repeat(3, minmax(0, 1fr));
    align-items: start;
    gap: ${space[3]};
  }
`;

const Print = styled.div`
  width: 82%;
  padding: ${space[2]} ${space[2]} ${space[6]};
  border-radius: ${radius.sm};
  background: ${color.white};
  box-shadow: ${shadow.raised};
  rotate: -3deg;

  & + & {
    margin-top: calc(-1 * ${space[4]});
  }
  &:nth-child(even) {
    justify-self: end;
    rotate: 2.5deg;
  }
  ${media.md} {
    width: 100%;
    padding: ${space[3]} ${space[3]} ${space[7]};

    & + & {
      margin-top: 0;
    }
    &:nth-child(even) {
      margin-top: ${space[6]};
    }
  }
`;

/**
 * A short introduction over pictures laid out like prints brought back from a trip.
 *
 * **Use something else** for a text with facts beside it: `ExperienceIntro`.
 *
 * **Keyboard and screen readers:** a level 2 heading, its text, and each picture by its description.
 */
export function CampAlbum({ intro, pictures }: CampAlbumProps): ReactElement {
  return (
    <Root>
      <Section surface="night">
        <h2>{intro.title}</h2>
        <Text paragraphs={intro.paragraphs} />
        <Prints>
          {pictures.map((picture) => (
            <Print key={picture.src}>
              <Image picture={picture} ratio="5 / 4" sizes="(min-width: 768px) 33vw, 75vw" />
            </Print>
          ))}
        </Prints>
      </Section>
      <Ridge placement="foot" fill="paper" />
    </Root>
  );
}
