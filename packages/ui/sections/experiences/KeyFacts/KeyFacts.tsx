import type { KeyFact } from '@arbolitos/domain/content/experience.ts';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { ExperienceIcon } from '../../../primitives/ExperienceIcon/ExperienceIcon.tsx';
import { eyebrow, leafShape, smallPrint } from '../../../tokens/mixins.ts';
import { surface, tone, type Surface } from '../../../tokens/surfaces.ts';
import { fontSize, size, space } from '../../../tokens/tokens.ts';

export interface KeyFactsProps {
  /** A heading over the facts. */
  title?: string;
  /** The facts, in order. */
  facts: KeyFact[];
  /** The card's background. */
  surface?: Surface;
}

const Card = styled.div<{ $surface: Surface }>`
  ${({ $surface }) => surface($surface)}
  ${leafShape}
  padding: ${space[6]} min(${space[6]}, ${space.gutter});

  h3 {
    margin-bottom: ${space[5]};
    font-size: ${fontSize.xxl};
  }
`;

const Fact = styled.div`
  position: relative;
  min-height: ${size.control};
  padding-left: calc(${size.control} + ${space[4]});

  & + & {
    margin-top: ${space[5]};
  }
  dt {
    ${eyebrow}
  }
  dt > span {
    position: absolute;
    left: 0;
  }
  dd {
    margin-top: ${space[1]};
    color: ${tone.heading};
    font-weight: 700;
    line-height: 1.3;
  }
  small {
    ${smallPrint}
    font-weight: 400;
  }
`;

/**
 * A card with the few facts that decide whether an experience suits someone: when, where, how many.
 *
 * **Use something else** for reasons to take part: `ChallengeBenefits`.
 *
 * **Keyboard and screen readers:** a description list, under a level 3 heading if it has a title.
 */
export function KeyFacts({ title, facts, surface = 'sand' }: KeyFactsProps): ReactElement {
  return (
    <Card $surface={surface}>
      {title && <h3>{title}</h3>}
      <dl>
        {facts.map(({ icon, label, values, note }) => (
          <Fact key={label}>
            <dt>
              <ExperienceIcon name={icon} />
              {label}
            </dt>
            {values.map((value) => (
              <dd key={value}>{value}</dd>
            ))}
            {note && (
              <dd>
                <small>{note}</small>
              </dd>
            )}
          </Fact>
        ))}
      </dl>
    </Card>
  );
}
