import { formatAmount } from '@arbolitos/domain/money.ts';
import { formatCount } from '@arbolitos/domain/numbers.ts';
import { visuallyHidden } from '@arbolitos/ui/tokens/mixins.ts';
import { tone } from '@arbolitos/ui/tokens/surfaces.ts';
import { font, fontSize, space } from '@arbolitos/ui/tokens/tokens.ts';
import type { ReactElement } from 'react';
import { css, styled } from 'styled-components';
import { FigureTable } from '../../kit/DeskPage/parts.ts';
import { MoneyTable, onNarrowScreen } from '../ledger/MoneyTable.ts';
import { FIGURES } from '../ledger/movementWords.ts';
import { useVocabulary } from '../ledger/vocabulary.ts';
import { isUnknown, type Breakdown, type RollForward } from './statementWords.ts';

const ruled = css`
  h3 {
    font: 600 ${fontSize.lg} / 1.25 ${font.display};
  }
  tbody th {
    font-weight: 400;
  }
  tfoot tr,
  tfoot tr > * {
    border-bottom: 0;
    font-weight: 800;
  }
  line-height: 1.35;
  break-inside: avoid;
`;

const Totals = styled(MoneyTable)`
  ${ruled}

  thead th:not(:first-child) {
    width: 15%;
    white-space: nowrap;
  }
  tfoot {
    display: table-row-group;
  }
  /* It hangs in the margin, so that the centavos stay in line. */
  sup {
    display: inline-block;
    width: 0;
    color: ${tone.muted};
    font-size: inherit;
    vertical-align: baseline;
  }
  ${onNarrowScreen} {
    tfoot {
      display: block;
    }
    thead th:not(:first-child) {
      width: auto;
    }
    tr {
      padding-block: ${space[2]};
    }
    tr > :first-child {
      grid-column: span 2;
    }
    thead th:first-child {
      grid-column: 1 / -1;
    }
    thead th:nth-child(2) {
      ${visuallyHidden}
    }
    td:nth-child(2) {
      color: ${tone.muted};
      font-size: ${fontSize.xs};
      font-weight: 400;
      white-space: nowrap;

      &::after {
        content: ' ' attr(data-unit);
      }
    }
  }
`;

function Row({ name, ...totals }: Breakdown['rows'][number]): ReactElement {
  const { t } = useVocabulary();
  return (
    <tr>
      <th scope="row">{name}</th>
      <td data-unit={t('statement.countUnit', { count: totals.count })}>{formatCount(totals.count)}</td>
      {FIGURES.map((figure) => (
        <td key={figure}>
          {isUnknown(figure, totals) ? <small>{t('ledger.unknown')}</small> : formatAmount(totals[figure])}
          {figure === 'net' && totals.unknownFees > 0 && <sup>*</sup>}
        </td>
      ))}
    </tr>
  );
}

export function BreakdownTable({ title, rows, total }: Breakdown): ReactElement {
  const { t, ofDesk } = useVocabulary();
  return (
    <Totals aria-label={title}>
      <thead>
        <tr>
          <th scope="col">
            <h3>{title}</h3>
          </th>
          {[t('statement.count'), ...FIGURES.map((figure) => ofDesk(`fields.${figure}`))].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <Row key={index} {...row} />
        ))}
      </tbody>
      {total && (
        <tfoot>
          <Row name={t('statement.total')} {...total} />
        </tfoot>
      )}
    </Totals>
  );
}

const Steps = styled(FigureTable)`
  ${ruled}

  caption {
    padding-bottom: ${space[2]};
    border-bottom: 1px solid ${tone.line};
    text-align: left;
  }
  th,
  td {
    padding-inline: 0;
  }
  td {
    white-space: nowrap;
  }
`;

export function RollForwardTable({ title, isMoney, steps, closing }: RollForward): ReactElement {
  const format = isMoney ? formatAmount : formatCount;
  return (
    <Steps>
      <caption>
        <h3>{title}</h3>
      </caption>
      <tbody>
        {steps.map(({ name, value }, index) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td>{(index > 0 && value > 0 ? '+' : '') + format(value)}</td>
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{closing.name}</th>
          <td>{format(closing.value)}</td>
        </tr>
      </tfoot>
    </Steps>
  );
}
