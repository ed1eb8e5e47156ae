import { dayInMexico, formatLongDate } from '@arbolitos/domain/dates.ts';
import { formatAmount } from '@arbolitos/domain/money.ts';
import { shortDate } from '@arbolitos/domain/shortDates.ts';
import { Link } from '@arbolitos/ui/primitives/Link/Link.tsx';
import { visuallyHidden } from '@arbolitos/ui/tokens/mixins.ts';
import { tone } from '@arbolitos/ui/tokens/surfaces.ts';
import { fontSize, media, space } from '@arbolitos/ui/tokens/tokens.ts';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { useRoute } from '../../app/routes/useRoute.ts';
import type { Movement } from '../../port/ledger.ts';
import { MoneyTable, onScreenBelow } from './MoneyTable.ts';
import { CHANGES, FIGURES, isInPesos, kindOf, purposeOf } from './movementWords.ts';
import { useVocabulary } from './vocabulary.ts';

const Table = styled(MoneyTable)`
  tr > :nth-child(-n + 3) {
    text-align: left;
  }
  td:first-child,
  thead th {
    white-space: nowrap;
  }
  tbody th {
    width: 100%;
  }
  td:nth-child(3) {
    min-width: 15rem;
  }
  tbody tr:last-child,
  tbody tr:last-child > * {
    border: 0;
  }
  a {
    display: block;
    width: fit-content;
    min-height: ${space[5]};
  }
  small {
    display: block;
  }
  td:last-child {
    font-weight: 700;
  }
  em {
    display: block;
    color: ${tone.muted};
    font-size: ${fontSize.xs};
    font-weight: 400;
  }
  ${onScreenBelow('xl')} {
    thead {
      position: sticky;
      top: 0;
      background: ${tone.background};
    }
    thead th:nth-child(-n + 3) {
      ${visuallyHidden}
    }
    tbody tr > :nth-child(-n + 3) {
      grid-column: 1 / -1;
      min-width: 0;
    }
    td:first-child,
    td:nth-child(3) {
      display: flex;
      flex-wrap: wrap;
      column-gap: ${space[2]};
      font-size: ${fontSize.xs};
    }
    /* A tablet has room for the figures beside the words. */
    ${media.md} {
      tr {
        grid-template-columns: minmax(0, 1fr) repeat(3, minmax(6.5rem, auto));
      }
      tbody tr > :nth-child(-n + 3) {
        grid-column: 1;
      }
      tbody th,
      tbody td:nth-child(n + 4) {
        grid-row: 2;
      }
      thead th:nth-child(4) {
        grid-column: 2;
      }
    }
  }
`;

const joined = (parts: (string | null | undefined)[], by = ' · '): string => parts.filter(Boolean).join(by);

function Row({ line, saysWhen }: { line: Movement; saysWhen: boolean }): ReactElement {
  const words = useVocabulary();
  const { t, ofDesk, language, projectName } = words;
  const { href } = useRoute();
  const source = joined([line.utmSource, line.utmMedium, line.utmCampaign], ' / ') || line.referringSite;
  const destination = joined([
    projectName(line.projectSlug),
    line.forest && t('ledger.forest', { forest: line.forest.title }),
    source && t('ledger.source', { source }),
  ]);
  const lateChanges = (saysWhen ? CHANGES : []).map(([change, field]) => {
    const at = line[field];
    const isLate = at && dayInMexico(new Date(at)).slice(0, 7) > line.day.slice(0, 7);
    return isLate ? t(`ledger.${change}`, { date: formatLongDate(at, language) }) : null;
  });
  const Amount = line.voidedAt ? 's' : 'span';
  return (
    <tr>
      <td>
        <time dateTime={line.day}>{shortDate(line.day, language)}</time>
        {!line.isDayKnown && <em>{t('ledger.guessed')}</em>}
      </td>
      <th scope="row">
        <Link href={href('donation', { id: line.donationId })}>
          {line.donor ?? ofDesk('donation.nameless')}
        </Link>
        <small>{joined([kindOf(line, words), purposeOf(line, words), line.concept])}</small>
        {destination && <small>{destination}</small>}
        {saysWhen && <em>{joined(lateChanges)}</em>}
      </th>
      <td>
        <span>{ofDesk(`donation.method.${line.channel}`)}</span>
        <small translate="no">{line.providerId ?? line.reference}</small>
        {line.taxReceipt && <small>{t(`ledger.taxReceipt.${line.taxReceipt}`)}</small>}
      </td>
      {FIGURES.map((figure) => {
        const cents = line[figure];
        return (
          <td key={figure}>
            {cents === null ? (
              <em>{t('ledger.unknown')}</em>
            ) : (
              <>
                <Amount>{formatAmount(cents)}</Amount>
                {!isInPesos(line) && <small>{line.currency}</small>}
              </>
            )}
          </td>
        );
      })}
    </tr>
  );
}

interface MovementTableProps {
  /** For screen readers. */
  name: string;
  lines: Movement[];
  /** Adds what happened to each line after its month ended, and when. */
  saysWhen?: boolean;
}

export function MovementTable({ name, lines, saysWhen = false }: MovementTableProps): ReactElement {
  const { ofDesk } = useVocabulary();
  return (
    <Table aria-label={name} $stacksBelow="xl">
      <thead>
        <tr>
          {(['createdAt', 'donor', 'method', ...FIGURES] as const).map((field) => (
            <th key={field} scope="col">
              {ofDesk(`fields.${field}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {lines.map((line) => (
          <Row key={line.id} {...{ line, saysWhen }} />
        ))}
      </tbody>
    </Table>
  );
}
