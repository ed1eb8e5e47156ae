import { formatLongDate } from '@arbolitos/domain/dates.ts';
import { CONDITIONS } from '@arbolitos/domain/life/conditions.ts';
import { Panel } from '@arbolitos/ui/primitives/Panel/Panel.tsx';
import { useLanguage } from '@arbolitos/ui/provider/UiContext.ts';
import { tone } from '@arbolitos/ui/tokens/surfaces.ts';
import { font, fontSize, space } from '@arbolitos/ui/tokens/tokens.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { money, textOf } from '../../kit/DeskPage/facts.ts';
import type { ImportKind, SheetRow } from '../../port/imports.ts';

const Root = styled(Panel).attrs({ $dense: true })`
  display: flex;
  flex-wrap: wrap;
  gap: ${space[4]} ${space[6]};
  margin: 0;

  dt {
    color: ${tone.muted};
    font-size: ${fontSize.xs};
  }
  dd {
    color: ${tone.heading};
    font: 600 ${fontSize.xl} / 1.25 ${font.display};
  }
  .days {
    flex-basis: 100%;
  }
  .days dd {
    font: inherit;
    font-weight: 700;
  }
`;

/** What the whole file comes to, for staff to hold against their own sums. */
export function Totals({ kind, rows }: { kind: ImportKind; rows: SheetRow[] }): ReactElement {
  const { t } = useTranslation('desk');
  const language = useLanguage();
  const sumOf = (figure: (row: SheetRow) => number): number =>
    rows.reduce((sum, row) => sum + figure(row), 0);
  const spanOf = (field: 'donatedOn' | 'plantedOn' | 'visitedOn'): string | undefined => {
    const days = rows.flatMap((row) => row[field] ?? []).sort();
    const [from, to] = [days[0], days.at(-1)].map((day) => day && formatLongDate(day, language));
    return from === to ? from : t('import.totals.span', { from, to });
  };
  const figures = [
    ['rows', rows.length],
    ['trees', kind === 'visits' ? null : sumOf(({ count = 1 }) => count)],
    ['amount', rows[0]?.amount === undefined ? null : money(sumOf(({ amount = 0 }) => amount))],
    ...CONDITIONS.map(
      (name) => [name, sumOf(({ condition }) => Number(condition === name)) || null] as const,
    ),
    ['positions', sumOf(({ position, count = 1 }) => (position ? count : 0)) || null],
    ['donatedOn', spanOf('donatedOn')],
    ['plantedOn', spanOf('plantedOn')],
    ['visitedOn', spanOf('visitedOn')],
  ] as const;
  return (
    <Root as="dl">
      {figures.map(
        ([name, value]) =>
          value && (
            <div key={name} className={typeof value === 'string' ? 'days' : undefined}>
              <dt>{t(`import.totals.${name}`)}</dt>
              <dd>{textOf(value, language)}</dd>
            </div>
          ),
      )}
    </Root>
  );
}
