import { formatLongDate } from '@arbolitos/domain/dates.ts';
import type { SurvivalTotal } from '@arbolitos/domain/life/shapes.ts';
import { survivalPercent } from '@arbolitos/domain/life/survivalPercent.ts';
import { formatCount } from '@arbolitos/domain/numbers.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { Link } from '../../../primitives/Link/Link.tsx';
import { useLanguage } from '../../../provider/UiContext.ts';
import { visuallyHidden } from '../../../tokens/mixins.ts';
import { tone } from '../../../tokens/surfaces.ts';
import { fontSize, media, space } from '../../../tokens/tokens.ts';
import type { BreakdownRow } from './rows.ts';

const COUNTS = ['given', 'waiting', 'planted'] as const;

// Each row is a grid, so that its sentence on survival can have a line of its own.
const Table = styled.table<{ $counts: number }>`
  --count: 3.875rem;
  position: relative;
  font-size: ${fontSize.sm};
  font-variant-numeric: tabular-nums;
  line-height: 1.35;

  ${media.lg} {
    --count: 6rem;
  }
  &,
  thead,
  tbody {
    display: block;
  }
  tr {
    display: grid;
    grid-template-columns: minmax(0, 1fr) repeat(
        ${({ $counts }) => $counts},
        minmax(var(--count), min-content)
      );
    gap: ${space[1]} ${space[2]};
    padding-block: ${space[3]};
    border-bottom: 1px solid ${tone.line};
  }
  th,
  td {
    padding: 0;
    overflow-wrap: normal;
    text-align: end;
  }
  th:first-child {
    overflow-wrap: anywhere;
    text-align: start;
  }
  thead tr {
    align-items: end;
    border-color: ${tone.heading};
    color: ${tone.muted};
    font-size: ${fontSize.xs};
  }
  thead th:last-child {
    ${visuallyHidden}
  }
  td:last-child {
    grid-column: 1 / -1;
    color: ${tone.muted};
    font-size: ${fontSize.xs};
    text-align: start;
  }
`;

interface FiguresTableProps {
  label: string;
  rowName: string;
  rows: BreakdownRow[];
}

/** The roles are spelled out because Safari drops those of a table that is laid out as a grid. */
export function FiguresTable({ label, rowName, rows }: FiguresTableProps): ReactElement {
  const { t } = useTranslation('impact');
  const language = useLanguage();
  const counts = COUNTS.filter((count) => rows.some((row) => row[count] !== undefined));
  const told = (survival: SurvivalTotal): string =>
    t('surviving', {
      surviving: Math.round(survival.surviving),
      covered: survival.covered,
      lookedAt: survival.lookedAt,
      percent: survivalPercent(survival),
      day: formatLongDate(survival.on, language),
    });

  return (
    <Table role="table" aria-label={label} $counts={counts.length}>
      <thead>
        <tr role="row">
          {[rowName, ...[...counts, 'survival' as const].map((key) => t(`columns.${key}`))].map((name) => (
            <th key={name} role="columnheader" scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index} role="row">
            <th role="rowheader" scope="row" lang={row.lang}>
              {row.href ? <Link href={row.href}>{row.name}</Link> : row.name}
            </th>
            {counts.map((count) => (
              <td key={count} role="cell">
                {formatCount(row[count] ?? 0)}
              </td>
            ))}
            <td role="cell">{row.survival ? told(row.survival) : row.planted > 0 && t('bars.uncounted')}</td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
