import type { Heading } from '@arbolitos/domain/content/home.ts';
import type { Goal } from '@arbolitos/domain/content/sustainability.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { Image } from '../../../primitives/Image/Image.tsx';
import { Section } from '../../../primitives/Section/Section.tsx';
import { bareList, eyebrow } from '../../../tokens/mixins.ts';
import { tone } from '../../../tokens/surfaces.ts';
import { fontSize, media, radius, space } from '../../../tokens/tokens.ts';

export interface GoalListProps extends Heading {
  /** The goals that the organisation works towards. */
  items: Goal[];
}

const Row = styled.li`
  display: grid;
  grid-template-columns: clamp(5.5rem, 15vw, 11rem) minmax(0, 1fr);
  align-items: center;
  gap: ${space[4]} clamp(${space[4]}, 4vw, ${space[7]});
  padding-block: ${space[6]};
  border-top: 1px solid ${tone.line};

  &:last-child {
    padding-bottom: 0;
  }
  h3 {
    font-size: clamp(${fontSize.xl}, 3vw, ${fontSize.xxl});
  }
  h3 span {
    ${eyebrow}
    display: block;
    margin-bottom: ${space[2]};
  }
  p {
    grid-column: 1 / -1;
    color: ${tone.muted};
  }
  ${media.md} {
    grid-template-columns: clamp(5.5rem, 15vw, 11rem) minmax(0, 4fr) minmax(0, 5fr);

    p {
      grid-column: auto;
    }
  }
`;

const List = styled.ul`
  ${bareList}
`;

const Tile = styled(Image)`
  border-radius: ${radius.sm} ${radius.lg};
`;

/**
 * The Sustainable Development Goals that the work serves, each with its logo and what it means here.
 *
 * **Use something else** for the organisation's own principles: `ValuesGrid`.
 *
 * **Keyboard and screen readers:** a list; each heading gives the goal's number and name.
 */
export function GoalList({ title, intro, items }: GoalListProps): ReactElement {
  const { t } = useTranslation('sustainability');
  return (
    <Section heading={{ title, intro }}>
      <List>
        {items.map((goal) => (
          <Row key={goal.number}>
            <Tile picture={goal.logo} ratio="1" fit="contain" sizes="176px" />
            <h3>
              <span>{t('goal', { number: goal.number })}</span> {goal.title}
            </h3>
            <p>{goal.description}</p>
          </Row>
        ))}
      </List>
    </Section>
  );
}
