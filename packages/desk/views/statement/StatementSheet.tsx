import { ArrowLink } from '@arbolitos/ui/primitives/ArrowLink/ArrowLink.tsx';
import { Panel } from '@arbolitos/ui/primitives/Panel/Panel.tsx';
import { Stack } from '@arbolitos/ui/primitives/Stack/Stack.tsx';
import { bareList, column, eyebrow, wrappingRow } from '@arbolitos/ui/tokens/mixins.ts';
import { surface, tone } from '@arbolitos/ui/tokens/surfaces.ts';
import { font, fontSize, media, radius, space } from '@arbolitos/ui/tokens/tokens.ts';
import { useRef, type MouseEvent, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { useRoute } from '../../app/routes/useRoute.ts';
import { signedMxn, textOf } from '../../kit/DeskPage/facts.ts';
import { Columns, Help } from '../../kit/DeskPage/parts.ts';
import { MovementTable } from '../ledger/MovementTable.tsx';
import { FIGURES } from '../ledger/movementWords.ts';
import { useVocabulary } from '../ledger/vocabulary.ts';
import { daysOf, monthName } from './months.ts';
import type { DrawnStatement } from './readMonth.ts';
import { BreakdownTable, RollForwardTable } from './StatementTables.tsx';
import { breakdownsOf, caveatsOf, isUnknown, rollForwardsOf } from './statementWords.ts';

const Sheet = styled(Panel).attrs({ $dense: true, $gap: 5 })`
  > header > strong {
    ${eyebrow}
  }
  && > header h2 {
    font-size: ${fontSize.xxl};
  }
  ${Columns} {
    column-gap: ${space[7]};
  }
  > section {
    outline: none;

    h3 {
      font-size: ${fontSize.lg};
      break-after: avoid;
    }
  }
  ${media.md} {
    padding: ${space[6]};
  }
  @media print {
    display: block;
    padding: 0 ${space[2]};
    box-shadow: none;

    && > * + * {
      margin-top: ${space[5]};
    }
    > section {
      display: block;
    }
    a {
      color: inherit;
      text-decoration: none;
    }
    ${Columns} {
      grid-template-columns: 1fr 1fr;
      break-inside: avoid;
    }
  }
`;

const Headline = styled.dl`
  ${column(space[2])}

  > div {
    ${surface('paper')}
    padding: ${space[3]} ${space[4]};
    border-radius: ${radius.md};
  }
  > div:last-child {
    ${surface('sage')}
  }
  dt {
    font-size: ${fontSize.sm};
    font-weight: 700;
  }
  dd {
    color: ${tone.muted};
    font-size: ${fontSize.xs};
  }
  dt + dd {
    color: ${tone.heading};
    font: 600 ${fontSize.xl} / 1.4 ${font.display};
  }
  ${media.md}, print {
    grid-template-columns: repeat(3, 1fr);
  }
  @media print {
    > div {
      border: 1px solid ${tone.muted};
    }
  }
`;

const Caveats = styled.ul`
  ${bareList}
  ${column(space[2])}
  font-size: ${fontSize.sm};

  li {
    ${wrappingRow('0', space[3])}
    align-items: baseline;
    padding-left: ${space[3]};
    border-left: 3px solid ${tone.accent};
  }
  a {
    padding-block: ${space[1]};
  }
  @media print {
    a {
      display: none;
    }
  }
`;

/** The statement as it is read and printed. */
export function StatementSheet({ statement, drawnAt }: DrawnStatement): ReactElement {
  const words = useVocabulary();
  const { t, language, legalName } = words;
  const { href } = useRoute();
  const late = useRef<HTMLDivElement>(null);
  const { month, total, lateChanges } = statement;
  const caveats = caveatsOf(statement, words);
  const breakdowns = breakdownsOf(statement, words);
  const lacksFees = breakdowns.some(({ rows }) => rows.some((row) => row.unknownFees > 0));
  const showLate = (event: MouseEvent): void => {
    event.preventDefault();
    late.current?.focus();
  };

  return (
    <Sheet as="article">
      <Stack as="header" $gap={1}>
        <strong>{[t('title'), legalName].filter(Boolean).join(' · ')}</strong>
        <h2>{monthName(month, words)}</h2>
        <Help>{`${t('statement.drawn', { date: textOf({ instant: drawnAt }, language) })} ${t('statement.basis')}`}</Help>
      </Stack>
      <Headline>
        {FIGURES.map((figure) => (
          <div key={figure}>
            <dt>{t(`statement.${figure}`)}</dt>
            <dd>{isUnknown(figure, total) ? t('ledger.unknown') : signedMxn(total[figure])}</dd>
            <dd>
              {t(
                figure === 'net' && total.unknownFees > 0 ? 'statement.netSoFar' : `statement.${figure}Hint`,
              )}
            </dd>
          </div>
        ))}
      </Headline>
      {caveats.length > 0 && (
        <Caveats>
          {caveats.map(({ about, text }) => (
            <li key={about}>
              <span>{text}</span>
              <ArrowLink
                {...(about === 'late'
                  ? { href: '#late-changes', onClick: showLate }
                  : {
                      href: href('ledger', {
                        ...daysOf(month),
                        lacks: about === 'running' ? undefined : about,
                      }),
                    })}
              >
                {t(`statement.see.${about}`)}
              </ArrowLink>
            </li>
          ))}
        </Caveats>
      )}
      {total.count === 0 && <p>{t('statement.empty')}</p>}
      {breakdowns.map((breakdown) => (
        <BreakdownTable key={breakdown.title} {...breakdown} />
      ))}
      {lacksFees && <Help>{t('statement.incomplete')}</Help>}
      <Columns>
        {rollForwardsOf(statement, words).map((rollForward) => (
          <RollForwardTable key={rollForward.title} {...rollForward} />
        ))}
      </Columns>
      {lateChanges.count > 0 && (
        <Stack as="section" id="late-changes" ref={late} tabIndex={-1} $gap={2}>
          <h3>{t('statement.late.title')}</h3>
          {lateChanges.count > lateChanges.lines.length && (
            <Help>
              {t('statement.late.partial', { shown: lateChanges.lines.length, count: lateChanges.count })}
            </Help>
          )}
          <MovementTable name={t('statement.late.title')} lines={lateChanges.lines} saysWhen />
        </Stack>
      )}
    </Sheet>
  );
}
