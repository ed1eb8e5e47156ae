import type { ChallengeLandingPage } from '@arbolitos/domain/content/challenge.ts';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { Image } from '../../../primitives/Image/Image.tsx';
import { Section } from '../../../primitives/Section/Section.tsx';
import { bareList } from '../../../tokens/mixins.ts';
import { space } from '../../../tokens/tokens.ts';

export interface ChallengeOrganizersProps {
  /** The heading, and a logo for each organiser, drawn for a light background. */
  organizers: ChallengeLandingPage['organizers'];
  /** An anchor to link to. */
  id?: string;
}

const Logos = styled.ul`
  ${bareList}
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: ${space[2]} clamp(${space[4]}, 6vw, ${space[9]});

  li {
    width: clamp(8rem, 38vw, 16rem);
  }
`;

/**
 * The logos of those who organise the Lemon Challenge.
 *
 * **Use something else** for the organisation's many partners: a `Carousel` of logos.
 *
 * **Keyboard and screen readers:** a list of pictures, each named after its organiser.
 */
export function ChallengeOrganizers({
  organizers: { title, items },
  id,
}: ChallengeOrganizersProps): ReactElement {
  return (
    <Section id={id} heading={{ title, centered: true }}>
      <Logos>
        {items.map(({ name, logo }) => (
          <li key={name}>
            <Image picture={{ ...logo, alt: logo.alt || name }} ratio="2 / 1" fit="contain" sizes="16rem" />
          </li>
        ))}
      </Logos>
    </Section>
  );
}
