import { formatLongDate } from '@arbolitos/domain/dates.ts';
import { formatAmount } from '@arbolitos/domain/money.ts';
import { Link } from '@arbolitos/ui/primitives/Link/Link.tsx';
import { visuallyHidden } from '@arbolitos/ui/tokens/mixins.ts';
import { size, space } from '@arbolitos/ui/tokens/tokens.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { useRoute } from '../../app/routes/useRoute.ts';
import type { PayoutLine } from '../../port/payouts.ts';
import { MoneyTable, onNarrowScreen } from '../ledger/MoneyTable.ts';
import { FIGURES } from '../ledger/movementWords.ts';
import { useVocabulary } from '../ledger/vocabulary.ts';
import { usePayoutWords } from './usePayoutWords.ts';

const Table = styled(MoneyTable)`
  td {
    width: 8rem;
  }
  td:last-child {
    font-weight: 700;
  }
  tbody tr:last-child,
  tbody tr:last-child > * {
    border: 0;
  }
  a {
    display: inline-block;
    min-height: ${space[5]};
  }
  small {
    display: block;
  }
  p {
    max-width: ${size.text};
    margin-top: ${space[1]};
    font-weight: 400;
  }
  ${onNarrowScreen} {
    thead th:first-child {
      ${visuallyHidden}
    }
    tbody th {
      grid-column: 1 / -1;
    }
    td {
      width: auto;
    }
  }
`;

function Row(line: PayoutLine): ReactElement {
  const { ofDesk, language } = useVocabulary();
  const { nameOf, causeOf } = usePayoutWords();
  const { href } = useRoute();
  const { movement, cause, sourceId, gross, fee } = line;
  const link = movement
    ? href('donation', { id: movement.donationId })
    : cause?.endsWith('_payout') && sourceId && href('payout', { id: sourceId });
  const title = movement ? (movement.donor ?? ofDesk('donation.nameless')) : nameOf(line);
  const details = movement
    ? [nameOf(line), ofDesk(`donation.method.${movement.channel}`), movement.confirmationId]
    : [line.description, sourceId ?? line.id];
  return (
    <tr>
      <th scope="row">
        {link ? <Link href={link}>{title}</Link> : title}
        <small>{[formatLongDate(line.day, language), ...details].filter(Boolean).join(' · ')}</small>
        {cause && <p>{causeOf(line)}</p>}
      </th>
      <td>{formatAmount(gross)}</td>
      <td>{formatAmount(fee)}</td>
      <td>{formatAmount(gross - fee)}</td>
    </tr>
  );
}

export function LineTable({ name, lines }: { name: string; lines: PayoutLine[] }): ReactElement {
  const { t } = useTranslation('desk');
  return (
    <Table aria-label={name}>
      <thead>
        <tr>
          {(['movement', ...FIGURES] as const).map((field) => (
            <th key={field} scope="col">
              {t(`fields.${field}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {lines.map((line) => (
          <Row key={line.id} {...line} />
        ))}
      </tbody>
    </Table>
  );
}
