import { Button } from '@arbolitos/ui/primitives/Button/Button.tsx';
import { Panel } from '@arbolitos/ui/primitives/Panel/Panel.tsx';
import { formatCount } from '@arbolitos/domain/numbers.ts';
import { bareList, smallPrint } from '@arbolitos/ui/tokens/mixins.ts';
import { tone } from '@arbolitos/ui/tokens/surfaces.ts';
import { fontSize, space } from '@arbolitos/ui/tokens/tokens.ts';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { StatusBadge } from '../../kit/DeskPage/StatusBadge.tsx';
import { TitleRow } from '../../kit/DeskPage/parts.ts';

interface ReviewedLinesProps {
  title: string;
  lines: { line: number; text: string; note: string }[];
  /** How many are shown before the rest is asked for. */
  shown: number;
}

const Root = styled(Panel).attrs({ $dense: true, $gap: 3 })`
  h3 {
    font-size: ${fontSize.lg};
  }
  ul {
    ${bareList}
  }
  li {
    padding-block: ${space[2]};
    border-top: 1px solid ${tone.line};
    line-height: 1.35;
    overflow-wrap: anywhere;
  }
  small {
    ${smallPrint}
    display: block;
  }
`;

/** One group of a list's lines, with their number. Nothing when there are none. */
export function ReviewedLines({ title, lines, shown }: ReviewedLinesProps): ReactElement | null {
  const { t } = useTranslation('deskCodes');
  const { t: tDesk } = useTranslation('desk');
  const [isWhole, setWhole] = useState(false);
  if (lines.length === 0) return null;
  return (
    <Root>
      <TitleRow>
        <h3>{title}</h3>
        <StatusBadge text={formatCount(lines.length)} mood="plain" />
      </TitleRow>
      <ul aria-label={title}>
        {lines.slice(0, isWhole ? undefined : shown).map(({ line, text, note }, index) => (
          <li key={index}>
            <strong>{text}</strong>{' '}
            <small>{[tDesk('import.line', { line }), note].filter(Boolean).join(' · ')}</small>
          </li>
        ))}
      </ul>
      {lines.length > shown && (
        <div>
          <Button variant="quiet" aria-expanded={isWhole} onClick={() => setWhole(!isWhole)}>
            {t(isWhole ? 'review.fewer' : 'review.all')}
          </Button>
        </div>
      )}
    </Root>
  );
}
