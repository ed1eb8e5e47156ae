import type { ChallengePage } from '@arbolitos/domain/content/challenge.ts';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { ExperienceIcon } from '../../../primitives/ExperienceIcon/ExperienceIcon.tsx';
import { LeafImage } from '../../../primitives/Image/LeafImage.ts';
import { Section } from '../../../primitives/Section/Section.tsx';
import { Split } from '../../../primitives/Split/Split.tsx';
import { gridList } from '../../../tokens/mixins.ts';
import { space } from '../../../tokens/tokens.ts';

export interface ChallengeBenefitsProps {
  /** The heading, the reasons and the picture beside them. */
  benefits: ChallengePage['benefits'];
}

const Reasons = styled.ul`
  ${gridList(space[5])}

  li {
    display: flex;
    gap: ${space[4]};
  }
  h3 {
    margin-bottom: ${space[1]};
  }
`;

/**
 * The reasons to enter the Lemon Challenge, as a list beside a picture.
 *
 * **Use something else** for a row of cards: `ChallengeBibs`.
 *
 * **Keyboard and screen readers:** a list with a level 3 heading for each reason.
 */
export function ChallengeBenefits({
  benefits: { title, items, picture },
}: ChallengeBenefitsProps): ReactElement {
  return (
    <Section heading={{ title }}>
      <Split>
        <LeafImage picture={picture} ratio="8 / 7" sizes="(min-width: 768px) 55vw, 100vw" />
        <Reasons>
          {items.map((item) => (
            <li key={item.title}>
              <ExperienceIcon name={item.icon} />
              <div>
                <h3>{item.title}</h3>
                <p>{item.text}</p>
              </div>
            </li>
          ))}
        </Reasons>
      </Split>
    </Section>
  );
}
