import type { Heading } from '@arbolitos/domain/content/home.ts';
import type { Partner } from '@arbolitos/domain/content/partner.ts';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { Image } from '../../../primitives/Image/Image.tsx';
import { Section } from '../../../primitives/Section/Section.tsx';
import { SectionHeading } from '../../../primitives/SectionHeading/SectionHeading.tsx';
import { Split } from '../../../primitives/Split/Split.tsx';
import { gridList } from '../../../tokens/mixins.ts';
import { tone } from '../../../tokens/surfaces.ts';
import { media, space } from '../../../tokens/tokens.ts';

export interface PartnerLogosProps {
  /** The section's title and introduction. */
  heading: Heading;
  /** A handful of partners; six fill it. */
  partners: Partner[];
}

const Ruled = styled(Split)`
  padding-top: ${space.section};
  border-top: 1px solid ${tone.line};
`;

const Logos = styled.ul`
  ${gridList(space[4], space[5])}
  grid-template-columns: repeat(2, 1fr);

  ${media.sm} {
    grid-template-columns: repeat(3, 1fr);
  }
`;

/**
 * A few partners' logos, standing still.
 *
 * **Use something else** for all of them: `PartnerCarousel`.
 *
 * **Keyboard and screen readers:** a list of pictures, each read as the partner's name.
 */
export function PartnerLogos({ heading, partners }: PartnerLogosProps): ReactElement {
  return (
    <Section>
      <Ruled $columns="5fr 7fr">
        <SectionHeading {...heading} />
        <Logos>
          {partners.map(({ name, logo }) => (
            <li key={name}>
              <Image picture={{ ...logo, alt: name }} ratio="2 / 1" fit="contain" sizes="200px" />
            </li>
          ))}
        </Logos>
      </Ruled>
    </Section>
  );
}
