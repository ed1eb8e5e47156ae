import type { TimelineEvent } from '@arbolitos/domain/content/about.ts';
import type { Heading } from '@arbolitos/domain/content/home.ts';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { Section } from '../../../primitives/Section/Section.tsx';
import { bareList, smallPrint } from '../../../tokens/mixins.ts';
import { color, fontSize, media, space } from '../../../tokens/tokens.ts';
import { GrowingTree } from './GrowingTree.tsx';

export interface TimelineProps extends Heading {
  /** Oldest first. */
  events: TimelineEvent[];
}

const Events = styled.ol`
  ${bareList}
  display: grid;
  gap: ${space[6]} 0;

  ${media.lg} {
    grid-template-columns: repeat(auto-fit, minmax(11rem, 1fr));
  }
`;

const Event = styled.li`
  display: grid;
  grid-template-columns: ${space[9]} minmax(0, 1fr);
  align-items: center;
  gap: ${space[4]};

  h3 {
    margin-bottom: ${space[2]};
    font-size: ${fontSize.lg};
  }
  time {
    display: block;
    color: ${color.clay};
    font-size: ${fontSize.xxl};
  }
  p {
    ${smallPrint}
  }
  ${media.lg} {
    display: block;
    text-align: center;

    svg {
      display: block;
      width: 100%;
      height: 12rem;
      border-bottom: 3px solid ${color.mist};
    }
    div {
      padding: ${space[5]} ${space[4]} 0;
    }
  }
`;

/**
 * The organisation's history, year by year, told by a tree that grows with each event.
 *
 * **Use something else** for the steps of a process: `WorkArea`.
 *
 * **Keyboard and screen readers:** an ordered list with a heading for each year. The trees are not read.
 */
export function Timeline({ title, intro, events }: TimelineProps): ReactElement {
  return (
    <Section heading={{ title, intro }}>
      <Events>
        {events.map((event, index) => (
          <Event key={index}>
            <GrowingTree growth={events.length > 1 ? index / (events.length - 1) : 1} />
            <div>
              <h3>
                <time>{event.year}</time> {event.title}
              </h3>
              <p>{event.description}</p>
            </div>
          </Event>
        ))}
      </Events>
    </Section>
  );
}
