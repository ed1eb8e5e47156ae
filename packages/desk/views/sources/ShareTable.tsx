import { formatAmount } from '@arbolitos/domain/money.ts';
import { formatCount } from '@arbolitos/domain/numbers.ts';
import { Button } from '@arbolitos/ui/primitives/Button/Button.tsx';
import { Panel } from '@arbolitos/ui/primitives/Panel/Panel.tsx';
import { tone } from '@arbolitos/ui/tokens/surfaces.ts';
import { color, radius, space } from '@arbolitos/ui/tokens/tokens.ts';
import { useId, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { ExportAction } from '../../kit/DeskList/ExportAction.tsx';
import { money, type Facts } from '../../kit/DeskPage/facts.ts';
import { FigureTable } from '../../kit/DeskPage/parts.ts';
import type { GiftFigures } from '../../port/sources.ts';

export interface Share extends GiftFigures {
  name: string;
  /** A second line. */
  detail?: string;
  /** What names it in the exported file. */
  facts: Facts;
}

interface ShareTableProps {
  title: string;
  /** Of the first column. */
  heading: string;
  fileName: string;
  shares: Share[];
}

const ROWS_AT_FIRST = 12;

const Table = styled(FigureTable)`
  max-width: none;

  th[scope='row'] {
    vertical-align: baseline;
    width: 100%;
    line-height: 1.35;
    overflow-wrap: anywhere;
  }
  tr > :not(:first-child) {
    padding-left: ${space[3]};
    vertical-align: baseline;
    white-space: nowrap;
  }
  small {
    display: flex;
    flex-wrap: wrap;
    column-gap: ${space[3]};
    color: ${tone.muted};
    font: inherit;
    font-weight: 400;
  }
  tfoot > tr > * {
    border: 0;
    font-weight: 700;
  }
`;

const Bar = styled.div`
  height: ${space[1]};
  margin-top: ${space[1]};
  border-radius: ${radius.md};
  background: ${color.leaf};
`;

function Figures({ trees, income }: Omit<GiftFigures, 'gifts'>): ReactElement {
  return (
    <>
      <td>{formatCount(trees)}</td>
      <td>${formatAmount(income, { short: true })}</td>
    </>
  );
}

export function ShareTable({ title, heading, fileName, shares }: ShareTableProps): ReactElement {
  const { t } = useTranslation('sources');
  const { t: ofDesk } = useTranslation('desk');
  const id = useId();
  const [isWhole, setWhole] = useState(false);
  const sumOf = (figure: keyof GiftFigures): number => shares.reduce((sum, share) => sum + share[figure], 0);
  const most = shares.reduce((largest, { trees }) => Math.max(largest, trees), 1);
  const factsOf = ({ facts, gifts, trees, income }: Share): Facts => ({
    ...facts,
    giftCount: gifts,
    trees,
    income: money(income),
  });

  return (
    <Panel $dense $gap={3}>
      <h2 id={id}>{title}</h2>
      <Table aria-labelledby={id}>
        <thead>
          <tr>
            <th scope="col">{heading}</th>
            <th scope="col">{ofDesk('fields.trees')}</th>
            <th scope="col">{t('pesos')}</th>
          </tr>
        </thead>
        <tbody>
          {(isWhole ? shares : shares.slice(0, ROWS_AT_FIRST)).map((share) => (
            <tr key={JSON.stringify(share.facts)}>
              <th scope="row">
                {share.name}
                <small>
                  {share.detail && <span>{share.detail}</span>}
                  <span>{t('gifts', { count: share.gifts })}</span>
                </small>
                <Bar style={{ width: `${(100 * share.trees) / most}%` }} />
              </th>
              <Figures {...share} />
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">
              {t('total')}
              <small>
                <span>{t('gifts', { count: sumOf('gifts') })}</span>
              </small>
            </th>
            <Figures trees={sumOf('trees')} income={sumOf('income')} />
          </tr>
        </tfoot>
      </Table>
      {shares.length > ROWS_AT_FIRST && (
        <Button variant="outline" aria-expanded={isWhole} onClick={() => setWhole(!isWhole)}>
          {isWhole ? t('showFewer') : t('showAll', { count: shares.length })}
        </Button>
      )}
      <ExportAction name={fileName} read={async () => shares.map(factsOf)} />
    </Panel>
  );
}
