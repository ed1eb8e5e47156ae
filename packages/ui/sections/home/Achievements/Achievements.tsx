import type { Heading } from '@arbolitos/domain/content/home.ts';
import type { Figure } from '@arbolitos/domain/content/organization.ts';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { Section } from '../../../primitives/Section/Section.tsx';
import { bareList, equalColumns } from '../../../tokens/mixins.ts';
import { tone } from '../../../tokens/surfaces.ts';
import { font, fontSize, media, space } from '../../../tokens/tokens.ts';

export interface AchievementsProps {
  /** The section's title and introduction. */
  heading: Heading;
  /** The figures, each as it should be shown. */
  figures: Figure[];
}

const List = styled.ul`
  ${bareList}
  display: grid;
  column-gap: ${space[6]};

  ${media.md} {
    ${equalColumns}
  }
  li {
    padding-block: ${space[5]};
    border-top: 1px solid ${tone.line};
    font-size: ${fontSize.lg};
  }
  strong {
    display: block;
    color: ${tone.accent};
    font: 600 ${fontSize.figure} / 1.1 ${font.display};
    letter-spacing: -0.03em;
  }
`;

/**
 * The organisation's headline figures, large, on the dark ground.
 *
 * **Use something else** for figures that need their source or detail: a report.
 *
 * **Keyboard and screen readers:** a list, each figure read with its label.
 */
export function Achievements({ heading, figures }: AchievementsProps): ReactElement {
  return (
    <Section surface="forest" ridge heading={heading}>
      <List>
        {figures.map(({ value, label }) => (
          <li key={label}>
            <strong>{value}</strong> {label}
          </li>
        ))}
      </List>
    </Section>
  );
}
