import { percentOf } from '@arbolitos/domain/forests/progress.ts';
import { formatCount } from '@arbolitos/domain/numbers.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { column } from '../../../tokens/mixins.ts';
import { tone } from '../../../tokens/surfaces.ts';
import { duration, font, fontSize, radius, space } from '../../../tokens/tokens.ts';
import { Hillside } from './Hillside.tsx';

export interface ForestProgressProps {
  /** The trees given so far. They may pass the goal. */
  trees: number;
  /** In trees. */
  goal: number;
  /** Only the figures and the bar, with no drawing: for a card or a list. */
  compact?: boolean;
  /** For styling from outside. */
  className?: string;
}

const Root = styled.div`
  ${column(space[2])}

  > svg {
    width: 100%;
    margin-bottom: ${space[2]};
    border-radius: ${radius.md};
  }
`;

const Figures = styled.p<{ $compact?: boolean }>`
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  gap: 0 ${space[2]};
  color: ${tone.muted};
  font-size: ${fontSize.sm};

  strong {
    color: ${tone.heading};
    font: 600 ${({ $compact }) => ($compact ? fontSize.xl : fontSize.title)} / 1 ${font.display};
  }
  b {
    margin-left: auto;
    color: ${tone.accent};
  }
`;

const Bar = styled.div`
  height: ${space[2]};
  overflow: hidden;
  border-radius: ${radius.pill};
  background: ${tone.line};

  div {
    height: 100%;
    border-radius: inherit;
    background: ${tone.accent};
    transition: width ${duration.slow};
  }
`;

/**
 * How far a forest is from its goal: a hillside that fills with trees from left to right, over the figures. A small goal has one spot for each tree. The hillside is full only at the goal, and later trees climb the hill behind.
 *
 * **Use something else** to lead to the forest from a list: `ForestCard`.
 *
 * **Keyboard and screen readers:** a progress bar whose value is read as "12 of 20 trees".
 */
export function ForestProgress({ trees, goal, compact, className }: ForestProgressProps): ReactElement {
  const { t } = useTranslation('forests');
  const percent = percentOf({ trees, goal });
  const ofGoal = t('progress.ofGoal', { count: goal });
  return (
    <Root
      className={className}
      role="progressbar"
      aria-label={t('progress.label')}
      aria-valuemin={0}
      aria-valuemax={goal}
      aria-valuenow={Math.min(trees, goal)}
      aria-valuetext={`${formatCount(trees)} ${ofGoal}`}
    >
      {!compact && <Hillside trees={trees} goal={goal} />}
      <Figures $compact={compact}>
        <strong>{formatCount(trees)}</strong> {ofGoal}{' '}
        <b>{trees > 0 && percent === 0 ? '<1' : formatCount(percent)}%</b>
      </Figures>
      <Bar>
        <div style={{ width: `${trees > 0 ? Math.min(100, Math.max(2, percent)) : 0}%` }} />
      </Bar>
    </Root>
  );
}
