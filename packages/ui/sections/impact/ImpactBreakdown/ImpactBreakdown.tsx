import { formatCount } from '@arbolitos/domain/numbers.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { BarChart } from '../../../primitives/BarChart/BarChart.tsx';
import { Section } from '../../../primitives/Section/Section.tsx';
import { Split } from '../../../primitives/Split/Split.tsx';
import type { Surface } from '../../../tokens/surfaces.ts';
import { color } from '../../../tokens/tokens.ts';
import { Bars } from './Bars.tsx';
import { FiguresTable } from './FiguresTable.tsx';
import type { BreakdownRow } from './rows.ts';

export interface ImpactBreakdownProps {
  /** What the rows are. Years are drawn as columns, and the others as flat bars. */
  by: 'project' | 'species' | 'year';
  /** In the order to show them. With none, nothing is shown. */
  rows: BreakdownRow[];
  /** The band's background. */
  surface?: Surface;
}

const YEARLY = { given: color.lemon, planted: color.leaf };

/** A year with no trees keeps its place, so that the chart's time runs evenly. */
function yearsOf(rows: BreakdownRow[]): string[] {
  const years = rows.map(({ name }) => Number(name));
  const first = Math.min(...years);
  return Array.from({ length: Math.max(...years) - first + 1 }, (_, index) => String(first + index));
}

/**
 * The figures by project, species or year: a chart, and beside it a table of the same.
 *
 * **Use something else** for the totals: `TreeTallies`.
 *
 * **Keyboard and screen readers:** the chart is one named picture, and the table holds all that it shows.
 */
export function ImpactBreakdown({ by, rows, surface }: ImpactBreakdownProps): ReactElement | null {
  const { t } = useTranslation('impact');
  if (rows.length === 0) return null;
  const title = t(`${by}.title`);
  const label = t('chart', { title });
  return (
    <Section surface={surface} heading={{ title, intro: by === 'year' ? t('year.intro') : undefined }}>
      <Split $columns="5fr 6fr" $align="start">
        {by === 'year' ? (
          <BarChart
            title={label}
            labels={yearsOf(rows)}
            series={(['given', 'planted'] as const).map((count) => ({
              name: t(`columns.${count}`),
              fill: YEARLY[count],
              values: yearsOf(rows).map((year) => rows.find(({ name }) => name === year)?.[count] ?? 0),
            }))}
            format={formatCount}
          />
        ) : (
          <Bars label={label} rows={rows} />
        )}
        <FiguresTable label={title} rowName={t(`${by}.name`)} rows={rows} />
      </Split>
    </Section>
  );
}
