import type { ChallengeBenefitList } from '@arbolitos/domain/content/challenge.ts';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { ExperienceIcon } from '../../../primitives/ExperienceIcon/ExperienceIcon.tsx';
import { Section } from '../../../primitives/Section/Section.tsx';
import { gridList } from '../../../tokens/mixins.ts';
import { sportType } from '../../../tokens/sport.ts';
import { surface, tone } from '../../../tokens/surfaces.ts';
import { color, fontSize, media, radius, space } from '../../../tokens/tokens.ts';

export interface ChallengeBibsProps {
  /** The heading and one card for each benefit. */
  benefits: ChallengeBenefitList;
  /** An anchor to link to. */
  id?: string;
}

const Row = styled.ul`
  ${gridList(space[5])}
  counter-reset: bib;

  ${media.sm} {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
  ${media.xl} {
    grid-template-columns: repeat(4, minmax(0, 1fr));
  }
`;

const pinHole = (x: string): string =>
  `radial-gradient(circle at ${x} ${space[4]}, ${color.forest} ${space[1]}, transparent calc(${space[1]} + 1px))`;

const Bib = styled.li`
  ${surface('white')}
  padding: ${space[7]} ${space[5]} ${space[5]};
  border-radius: ${radius.md};
  background-image:
    ${pinHole(space[5])}, ${pinHole(`calc(100% - ${space[5]})`)},
    linear-gradient(${color.lemonLight} ${space[6]}, transparent 0);
  counter-increment: bib;
  rotate: -1.25deg;

  &:nth-child(even) {
    rotate: 1.25deg;
  }
  h3 {
    margin-block: ${space[3]};
  }
`;

const BibNumber = styled.div`
  display: flex;
  align-items: center;
  justify-content: space-between;

  &::before {
    ${sportType}
    content: counter(bib, decimal-leading-zero);
    color: ${tone.heading};
    font-size: ${fontSize.figure};
  }
`;

/**
 * The benefits of entering the Lemon Challenge, each on a runner's numbered bib.
 *
 * **Use something else** for a quieter list: `ChallengeBenefits`.
 *
 * **Keyboard and screen readers:** a list with a level 3 heading for each benefit. The numbers are not read.
 */
export function ChallengeBibs({ benefits: { title, items }, id }: ChallengeBibsProps): ReactElement {
  return (
    <Section id={id} surface="forest" heading={{ title }}>
      <Row>
        {items.map((item) => (
          <Bib key={item.title}>
            <BibNumber aria-hidden>
              <ExperienceIcon name={item.icon} />
            </BibNumber>
            <h3>{item.title}</h3>
            <p>{item.text}</p>
          </Bib>
        ))}
      </Row>
    </Section>
  );
}
