import type { ChallengeRules } from '@arbolitos/domain/content/challenge.ts';
import { Trophy } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { Section } from '../../../primitives/Section/Section.tsx';
import { bareList, equalColumns, gridList, row } from '../../../tokens/mixins.ts';
import { sportType } from '../../../tokens/sport.ts';
import { surface, tone } from '../../../tokens/surfaces.ts';
import { color, fontSize, media, radius, space } from '../../../tokens/tokens.ts';

export interface ChallengeFormatProps {
  /** Who wins, the figures of a match and the rounds of the tournament. */
  rules: ChallengeRules;
}

const Scoreboard = styled.ul`
  ${bareList}
  ${surface('night')}
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  border-radius: ${radius.lg};
  overflow: hidden;
  text-align: center;

  li {
    padding: ${space[5]} ${space[3]};
    box-shadow: 1px 1px ${tone.line};
    line-height: 1.3;
  }
  strong {
    ${sportType}
    display: block;
    color: ${tone.accent};
    font-size: ${fontSize.figure};
  }
  ${media.md} {
    grid-template-columns: repeat(auto-fit, minmax(8rem, 1fr));

    li {
      padding-block: ${space[6]};
    }
  }
`;

const Rounds = styled.ol`
  ${gridList(space[2])}
  margin-top: ${space[4]};

  ${media.md} {
    ${equalColumns}
    gap: 0;
  }
`;

// Each round points at the next: down on a phone, to the right on a wide screen.
const Round = styled.li`
  --tip: ${space[5]};
  ${surface('white')}
  padding: ${space[5]} ${space[5]} calc(${space[4]} + var(--tip));
  border-radius: ${radius.lg} ${radius.lg} 0 0;
  clip-path: polygon(0 0, 100% 0, 100% calc(100% - var(--tip)), 50% 100%, 0 calc(100% - var(--tip)));
  text-align: center;

  h3 {
    ${row(space[2])}
    justify-content: center;
    margin-bottom: ${space[2]};
  }
  &:last-child {
    background: ${color.lemonLight};
    padding-bottom: ${space[5]};
    border-radius: ${radius.lg};
    clip-path: none;
  }
  ${media.md} {
    --tip: ${space[6]};
    border-radius: ${radius.lg} 0 0 ${radius.lg};
    clip-path: polygon(0 0, calc(100% - var(--tip)) 0, 100% 50%, calc(100% - var(--tip)) 100%, 0 100%);
    text-align: left;

    &,
    &:last-child {
      padding: ${space[6]} ${space[7]} ${space[6]} ${space[6]};
    }
    &:not(:last-child) {
      margin-right: ${space[2]};
    }
    h3 {
      justify-content: start;
    }
  }
`;

/**
 * How the Lemon Challenge is played: its figures on a scoreboard, and the rounds that lead to the final.
 *
 * **Use something else** for the date and place: `ChallengeFacts`.
 *
 * **Keyboard and screen readers:** a list of figures, then an ordered list of rounds with a level 3 heading each.
 */
export function ChallengeFormat({
  rules: { figures, rounds, ...heading },
}: ChallengeFormatProps): ReactElement {
  return (
    <Section surface="sage" heading={heading}>
      <Scoreboard>
        {figures.map(({ value, label }) => (
          <li key={label}>
            <strong>{value}</strong> {label}
          </li>
        ))}
      </Scoreboard>
      <Rounds>
        {rounds.map(({ title, text }, index) => (
          <Round key={title}>
            <h3>
              {index === rounds.length - 1 && <Trophy />}
              {title}
            </h3>
            <p>{text}</p>
          </Round>
        ))}
      </Rounds>
    </Section>
  );
}
