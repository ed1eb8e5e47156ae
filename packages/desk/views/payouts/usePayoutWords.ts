import { formatInCurrency } from '@arbolitos/domain/money.ts';
import { useTranslation } from 'react-i18next';
import { day, money, type Facts, type RecordWords } from '../../kit/DeskPage/facts.ts';
import type { Payout, PayoutLine } from '../../port/payouts.ts';
import { kindOf } from '../ledger/movementWords.ts';
import { useVocabulary } from '../ledger/vocabulary.ts';

const MOODS = { matches: 'good', differs: 'bad', manual: 'plain', unread: 'waiting' } as const;

export const neverArrived = ({ status }: Payout): boolean => status === 'failed' || status === 'canceled';

/** How much more the payout is than its lines add up to. */
export const differenceOf = ({ amount, lines }: Payout): number =>
  lines ? amount - lines.gross + lines.fee : 0;

interface PayoutWords extends RecordWords<Payout> {
  /** What a line is: the kind of its movement, or else why the ledger lacks it. */
  nameOf(line: PayoutLine): string;
  /** Why it does not match, in a sentence or two. */
  causeOf(line: PayoutLine): string | null;
  lineFacts(line: PayoutLine, payout: Payout): Facts;
}

export function usePayoutWords(): PayoutWords {
  const { t } = useTranslation('payouts');
  const vocabulary = useVocabulary();

  const nameOf = ({ movement, cause }: PayoutLine): string =>
    movement && !cause?.startsWith('dispute')
      ? kindOf(movement, vocabulary)
      : t(`causes.${cause ?? 'other'}.name`);

  const causeOf = ({ cause, movement, booked }: PayoutLine): string | null => {
    const ours = cause === 'other_fee' ? booked?.fee : booked?.gross;
    const amount =
      movement && typeof ours === 'number' ? formatInCurrency(ours, movement.currency) : t('unknown');
    return cause && t(`causes.${cause}.why`, { amount });
  };

  return {
    nameOf,
    causeOf,
    title: ({ amount, currency }) => formatInCurrency(amount, currency),
    status: (payout) =>
      neverArrived(payout)
        ? { text: t(`status.${payout.status}`), mood: 'bad' }
        : { text: t(`match.${payout.match}`), mood: MOODS[payout.match] },
    facts: (payout) => ({
      arrivesOn: day(payout.arrivesOn),
      amount: money(payout.amount),
      currency: payout.currency,
      status: t(`status.${payout.status}`),
      bankReference: payout.bankReference,
      descriptor: payout.descriptor,
      match: t(`match.${payout.match}`),
      lineCount: payout.lines?.count,
      gross: payout.lines && money(payout.lines.gross),
      fee: payout.lines && money(payout.lines.fee),
      unmatchedLines: payout.lines?.unmatched || null,
      difference: differenceOf(payout) === 0 ? null : money(differenceOf(payout)),
      payoutId: payout.id,
    }),
    lineFacts: (line, payout) => ({
      createdAt: day(line.day),
      movement: nameOf(line),
      donor: line.movement?.donor,
      method: line.movement && vocabulary.ofDesk(`donation.method.${line.movement.channel}`),
      gross: money(line.gross),
      fee: money(line.fee),
      net: money(line.gross - line.fee),
      currency: payout.currency,
      match: t(line.cause ? 'match.differs' : 'match.matches'),
      problem: causeOf(line),
      concept: line.description,
      confirmationId: line.movement?.confirmationId,
      providerId: line.sourceId,
      balanceTransactionId: line.id,
      payoutId: payout.id,
      arrivesOn: day(payout.arrivesOn),
    }),
  };
}
