import { LOCALES } from '@arbolitos/domain/language.ts';
import { formatAmount } from '@arbolitos/domain/money.ts';
import { formatCount } from '@arbolitos/domain/numbers.ts';
import { BarChart, type Series } from '@arbolitos/ui/primitives/BarChart/BarChart.tsx';
import { Fold } from '@arbolitos/ui/primitives/Fold/Fold.tsx';
import { Link } from '@arbolitos/ui/primitives/Link/Link.tsx';
import { useLanguage } from '@arbolitos/ui/provider/UiContext.ts';
import { color } from '@arbolitos/ui/tokens/tokens.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { useRoute } from '../../app/routes/useRoute.ts';
import { ExportAction } from '../../kit/DeskList/ExportAction.tsx';
import { money, signedMxn, type Facts } from '../../kit/DeskPage/facts.ts';
import { Columns, FigureTable, Help } from '../../kit/DeskPage/parts.ts';
import type { MonthFigures } from '../../port/today.ts';

const FIGURES = ['income', 'treesDonated', 'treesPlanted'] as const;

const pesos = (centavos: number): string => signedMxn(centavos, { short: true });

function factsOf({ month, income, treesDonated, treesPlanted }: MonthFigures): Facts {
  return { month, income: money(income), treesDonated, treesPlanted };
}

export function MonthCharts({ months }: { months: MonthFigures[] }): ReactElement {
  const { t } = useTranslation('desk');
  const { t: ofBooks } = useTranslation('books');
  const { books } = useDesk().desk;
  const { href } = useRoute();
  const headingOf = (name: 'month' | (typeof FIGURES)[number]): string =>
    name === 'income' ? ofBooks('chart.income') : t(`fields.${name}`);
  const locale = LOCALES[useLanguage()];
  const nameOf = (month: string, year?: 'numeric'): string =>
    new Date(`${month}-01`).toLocaleDateString(locale, { month: 'short', year, timeZone: 'UTC' });
  const labels = months.map(({ month }) => nameOf(month));
  const seriesOf = (figure: (typeof FIGURES)[number], fill: string): Series => ({
    name: headingOf(figure),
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
        {books && <Help>{ofBooks('chart.hint')}</Help>}
        <FigureTable>
          <thead>
            <tr>
              {(['month', ...FIGURES] as const).map((name) => (
                <th key={name} scope="col">
                  {name === 'income' ? `${headingOf(name)} (MXN)` : headingOf(name)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {months.map(({ month, income, treesDonated, treesPlanted }) => (
              <tr key={month}>
                <th scope="row">
                  {books ? (
                    <Link href={href('statement', { month })}>{nameOf(month, 'numeric')}</Link>
                  ) : (
                    nameOf(month, 'numeric')
                  )}
                </th>
                <td>{formatAmount(income)}</td>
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
