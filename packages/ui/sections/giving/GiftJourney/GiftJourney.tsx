import type { DonatePage } from '@arbolitos/domain/content/donate.ts';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { Section } from '../../../primitives/Section/Section.tsx';
import { tone } from '../../../tokens/surfaces.ts';
import { font, fontSize, media, radius, size, space } from '../../../tokens/tokens.ts';
import { trail } from '../../../tokens/trail.ts';

export interface GiftJourneyProps {
  /** The section's heading. */
  title: string;
  /** What happens, in order. */
  steps: DonatePage['journey']['steps'];
}

const Trail = styled.ol`
  ${trail}
`;

const Step = styled.li`
  padding: ${space[2]} 0 ${space[6]} ${space[8]};

  &::before {
    width: ${size.control};
    height: ${size.control};
    border: 2px solid ${tone.accent};
    border-radius: ${radius.lg} ${radius.sm};
    color: ${tone.accent};
    font: 600 ${fontSize.xl} ${font.display};
  }
  &:not(:last-child)::after {
    inset: calc(${size.control} + ${space[2]}) auto ${space[2]} calc(${size.control} / 2 - 1px);
    border: 1px dashed ${tone.muted};
    opacity: 0.5;
  }
  &:last-child {
    padding-bottom: 0;
  }
  p {
    margin-top: ${space[2]};
    color: ${tone.muted};
  }
  ${media.md} {
    padding: calc(${space[8]} + ${space[2]}) ${space[7]} 0 0;

    &:not(:last-child)::after {
      inset: calc(${size.control} / 2) ${space[4]} auto ${space[8]};
    }
  }
`;

/**
 * What becomes of a gift, as a short numbered trail.
 *
 * **Use something else** for events with dates: a timeline.
 *
 * **Keyboard and screen readers:** an ordered list with a heading for each step.
 */
export function GiftJourney({ title, steps }: GiftJourneyProps): ReactElement {
  return (
    <Section surface="forest" ridge heading={{ title }}>
      <Trail>
        {steps.map((step) => (
          <Step key={step.title}>
            <h3>{step.title}</h3>
            <p>{step.text}</p>
          </Step>
        ))}
      </Trail>
    </Section>
  );
}
