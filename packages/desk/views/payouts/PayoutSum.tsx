import { formatAmount } from '@arbolitos/domain/money.ts';
import { tone } from '@arbolitos/ui/tokens/surfaces.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { FigureTable } from '../../kit/DeskPage/parts.ts';
import type { Payout } from '../../port/payouts.ts';
import { differenceOf } from './usePayoutWords.ts';

const Table = styled(FigureTable)`
  tbody th {
    font-weight: 400;
  }
  td {
    white-space: nowrap;
  }
  tfoot tr > * {
    border-top: 2px solid ${tone.heading};
    border-bottom: 0;
    font-weight: 700;
  }
`;

/** From the gross of its lines down to the amount that the bank shows. */
export function PayoutSum(payout: Payout & { lines: NonNullable<Payout['lines']> }): ReactElement {
  const { t } = useTranslation('payouts');
  const { count, gross, fee } = payout.lines;
  const difference = differenceOf(payout);
  const row = (name: string, cents: number): ReactElement => (
    <tr>
      <th scope="row">{name}</th>
      <td>{formatAmount(cents)}</td>
    </tr>
  );
  return (
    <Table aria-label={t('sum.title')}>
      <tbody>
        {row(t('sum.gross', { count }), gross)}
        {row(t('sum.fee'), -fee)}
        {difference !== 0 && row(t('sum.difference'), difference)}
      </tbody>
      <tfoot>{row(t('sum.total', { currency: payout.currency }), payout.amount)}</tfoot>
    </Table>
  );
}
