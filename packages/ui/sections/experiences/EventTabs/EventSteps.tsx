import type { EventOffer } from '@arbolitos/domain/content/events.ts';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { ArrowLink } from '../../../primitives/ArrowLink/ArrowLink.tsx';
import { CheckList } from '../../../primitives/CheckList/CheckList.tsx';
import { Section } from '../../../primitives/Section/Section.tsx';
import { usePath } from '../../../provider/UiContext.ts';
import { surface, tone } from '../../../tokens/surfaces.ts';
import { font, fontSize, media, radius, size, space } from '../../../tokens/tokens.ts';
import { trail } from '../../../tokens/trail.ts';

const Trail = styled.ol`
  ${trail}
`;

const Step = styled.li`
  --marker: calc(${size.control} + ${space[2]});
  padding: ${space[3]} 0 ${space[6]} calc(var(--marker) + ${space[4]});

  h3 {
    margin-bottom: ${space[2]};
  }
  &::before {
    width: var(--marker);
    height: var(--marker);
    border-radius: ${radius.pill};
    background: ${tone.heading};
    color: ${tone.background};
    font: 600 ${fontSize.xl} / 1 ${font.display};
  }
  &:not(:last-child)::after {
    inset: calc(var(--marker) + ${space[2]}) auto ${space[2]} calc(var(--marker) / 2 - 1px);
    border: 0 dotted ${tone.accent};
    border-left-width: 3px;
  }
  ${media.md} {
    padding: calc(var(--marker) + ${space[5]}) ${space[7]} ${space[7]} 0;

    &:not(:last-child)::after {
      inset: calc(var(--marker) / 2 - 1px) ${space[4]} auto calc(var(--marker) + ${space[4]});
      border-width: 3px 0 0;
    }
  }
`;

const Checklist = styled.div`
  ${surface('white')}
  display: grid;
  gap: ${space[4]} ${space[7]};
  padding: ${space[6]} min(${space[7]}, ${space.gutter});
  border-radius: ${radius.lg};

  ul {
    column-gap: ${space[6]};
    columns: 15rem;
  }
  li {
    padding-block: ${space[1]};
    break-inside: avoid;
  }
  ${media.md} {
    grid-template-columns: 1fr 2.4fr;
    align-items: center;
  }
`;

export function EventSteps({ steps, checklist }: Pick<EventOffer, 'steps' | 'checklist'>): ReactElement {
  const path = usePath();
  return (
    <Section surface="sage" ridge heading={{ title: steps.title }}>
      <Trail>
        {steps.items.map(({ title, text, link }) => (
          <Step key={title}>
            <h3>{title}</h3>
            <p>{text}</p>
            {link && <ArrowLink href={path(link.page, link.slug)}>{link.label}</ArrowLink>}
          </Step>
        ))}
      </Trail>
      <Checklist>
        <h3>{checklist.title}</h3>
        <CheckList lines={checklist.items} />
      </Checklist>
    </Section>
  );
}
