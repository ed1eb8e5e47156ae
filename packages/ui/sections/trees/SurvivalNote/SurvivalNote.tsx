import { formatLongDate } from '@arbolitos/domain/dates.ts';
import type { Survival, SurvivalTotal } from '@arbolitos/domain/life/shapes.ts';
import { survivalPercent } from '@arbolitos/domain/life/survivalPercent.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { useLanguage } from '../../../provider/UiContext.ts';
import { row, smallPrint } from '../../../tokens/mixins.ts';
import { tone } from '../../../tokens/surfaces.ts';
import { size, space } from '../../../tokens/tokens.ts';

export interface SurvivalNoteProps {
  /** Of one planting, or of several added up. Null while nothing has been counted. */
  survival: Survival | SurvivalTotal | null;
}

const Root = styled.p`
  ${row(space[3])}
  ${smallPrint}
  align-items: start;
  line-height: 1.4;

  svg {
    flex: none;
    width: calc(${size.control} - ${space[2]});
    fill: none;
    stroke: ${tone.accent};
    stroke-width: 6;
  }
  strong {
    display: block;
    color: ${tone.heading};
  }
`;

const RING = { cx: 20, cy: 20, r: 17, pathLength: 100, transform: 'rotate(-90 20 20)' };

/**
 * How many trees live, always with the day of the count and how many were looked at, or "not yet counted".
 *
 * **Use something else** for one tree that somebody saw: its own visits say how it is.
 *
 * **Keyboard and screen readers:** a paragraph. The ring only repeats its words.
 */
export function SurvivalNote({ survival }: SurvivalNoteProps): ReactElement {
  const { t } = useTranslation('survival');
  const language = useLanguage();
  const percent = survival ? survivalPercent(survival) : 0;

  function basis(counted: Survival | SurvivalTotal): string {
    const seen = { count: counted.lookedAt, alive: counted.alive, day: formatLongDate(counted.on, language) };
    if ('covered' in counted) return `${t('seenUntil', seen)} ${t('covered', { count: counted.covered })}`;
    return t('seen', seen) + (counted.diedBefore ? ` ${t('diedBefore', { count: counted.diedBefore })}` : '');
  }

  return (
    <Root>
      <svg viewBox="0 0 40 40" aria-hidden>
        <circle {...RING} opacity="0.25" />
        {!survival && (
          <path d="M16 16.5a4 4 0 1 1 6 3.5q-2 1-2 3m0 4.5v.1" strokeWidth="2.5" strokeLinecap="round" />
        )}
        {percent > 0 && <circle {...RING} strokeDasharray={`${percent} 100`} />}
      </svg>
      <span>
        <strong>{survival ? t('covered' in survival ? 'estimate' : 'rate', { percent }) : t('none')}</strong>{' '}
        {survival ? basis(survival) : t('noneHint')}
      </span>
    </Root>
  );
}
