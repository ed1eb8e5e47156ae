import { LOCALES } from '@arbolitos/domain/language.ts';
import { formatMxn } from '@arbolitos/domain/money.ts';
import { formatCount } from '@arbolitos/domain/numbers.ts';
import { BarChart, type Series } from '@arbolitos/ui/primitives/BarChart/BarChart.tsx';
import { Fold } from '@arbolitos/ui/primitives/Fold/Fold.tsx';
import { useLanguage } from '@arbolitos/ui/provider/UiContext.ts';
import { color } from '@arbolitos/ui/tokens/tokens.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ExportAction } from '../../kit/DeskList/ExportAction.tsx';
import { money, type Facts } from '../../kit/DeskPage/facts.ts';
import { Columns, FigureTable } from '../../kit/DeskPage/parts.ts';
import type { MonthFigures } from '../../port/today.ts';

const FIGURES = ['income', 'treesDonated', 'treesPlanted'] as const;

const pesos = (centavos: number): string => formatMxn(centavos, { short: true });

function factsOf({ month, income, treesDonated, treesPlanted }: MonthFigures): Facts {
  return { month, income: money(income), treesDonated, treesPlanted };
}

export function MonthCharts({ months }: { months: MonthFigures[] }): ReactElement {
  const { t } = useTranslation('desk');
  const locale = LOCALES[useLanguage()];
  const nameOf = (month: string, year?: 'numeric'): string =>
    new Date(`${month}-01`).toLocaleDateString(locale, { month: 'short', year, timeZone: 'UTC' });
  const labels = months.map(({ month }) => nameOf(month));
  const seriesOf = (figure: (typeof FIGURES)[number], fill: string): Series => ({
    name: t(`fields.${figure}`),
    fill,
    values: months.map((month) => month[figure]),
  });

  return (
    <>
      <h2>{t('today.year')}</h2>
      <Columns>
        <BarChart
          title={t('today.moneyChart')}
          labels={labels}
          format={pesos}
          series={[seriesOf('income', color.leaf)]}
        />
        <BarChart
          title={t('today.treesChart')}
          labels={labels}
          format={formatCount}
          series={[seriesOf('treesDonated', color.stone), seriesOf('treesPlanted', color.forest)]}
        />
      </Columns>
      <Fold variant="ruled" title={t('today.table')}>
        <FigureTable>
          <thead>
            <tr>
              {(['month', ...FIGURES] as const).map((name) => (
                <th key={name} scope="col">
                  {t(`fields.${name}`)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {months.map(({ month, income, treesDonated, treesPlanted }) => (
              <tr key={month}>
                <th scope="row">{nameOf(month, 'numeric')}</th>
                <td>{pesos(income)}</td>
                <td>{formatCount(treesDonated)}</td>
                <td>{formatCount(treesPlanted)}</td>
              </tr>
            ))}
          </tbody>
        </FigureTable>
        <ExportAction name={t('today.year')} read={async () => months.map(factsOf)} />
      </Fold>
    </>
  );
}
