import { formatInCurrency } from '@arbolitos/domain/money.ts';
import { signedMxn } from '../../kit/DeskPage/facts.ts';
import type { LedgerTotals, Statement } from '../../port/statement.ts';
import { purposeOf } from '../ledger/movementWords.ts';
import type { Vocabulary } from '../ledger/vocabulary.ts';

/** A sum of fees of which none is known must not read as zero. */
export const isUnknown = (figure: keyof LedgerTotals, { count, unknownFees }: LedgerTotals): boolean =>
  figure === 'fee' && count > 0 && unknownFees === count;

export interface Breakdown {
  title: string;
  rows: (LedgerTotals & { name: string })[];
  /** Different currencies have none. */
  total?: LedgerTotals;
}

/** The tables that have a row. */
export function breakdownsOf(statement: Statement, words: Vocabulary): Breakdown[] {
  const { t, ofDesk, projectName } = words;
  const table = <Row extends LedgerTotals>(
    title: string,
    rows: Row[],
    nameOf: (row: Row) => string,
  ): Breakdown => ({
    title,
    rows: rows.map((row) => ({ ...row, name: nameOf(row) })),
    total: statement.total,
  });
  const { byKind, byChannel, byPurpose, byProject, byForest, otherCurrencies } = statement;
  return [
    table(t('statement.byKind'), byKind, ({ kind }) => t(`kinds.${kind}`)),
    table(t('statement.byChannel'), byChannel, ({ channel }) => ofDesk(`donation.method.${channel}`)),
    table(t('statement.byPurpose'), byPurpose, (row) => purposeOf(row, words)),
    table(
      t('statement.byProject'),
      byProject,
      (row) => projectName(row.projectSlug) ?? t('statement.noProject'),
    ),
    table(t('statement.byForest'), byForest, ({ forest }) => forest?.title ?? t('statement.noForest')),
    {
      ...table(t('statement.otherCurrencies'), otherCurrencies, ({ currency }) => currency),
      total: undefined,
    },
  ].filter(({ rows }) => rows.length > 0);
}

interface Step {
  name: string;
  value: number;
}

/** The opening figure and its changes, which are signed and add up to the closing one. */
export interface RollForward {
  title: string;
  isMoney: boolean;
  steps: Step[];
  closing: Step;
}

export function rollForwardsOf(
  { treesOwed: trees, unspentCodes: codes, hasEnded }: Statement,
  { t }: Vocabulary,
): RollForward[] {
  const closing = t(hasEnded ? 'statement.closing' : 'statement.closingSoFar');
  // Not a minus sign, which would make a negative zero.
  const less = (name: string, value: number): Step => ({ name, value: 0 - value });
  return [
    {
      title: t('statement.treesOwed.title'),
      isMoney: false,
      steps: [
        { name: t('statement.opening'), value: trees.opening },
        { name: t('statement.treesOwed.given'), value: trees.given },
        less(t('statement.treesOwed.planted'), trees.planted),
        less(t('statement.treesOwed.voided'), trees.voided),
      ],
      closing: { name: closing, value: trees.closing },
    },
    {
      title: t('statement.unspentCodes.title'),
      isMoney: true,
      steps: [
        { name: t('statement.opening'), value: codes.opening },
        { name: t('statement.unspentCodes.issued'), value: codes.issued },
        less(t('statement.unspentCodes.spent'), codes.spent),
        less(t('statement.unspentCodes.ended'), codes.ended),
      ],
      closing: { name: closing, value: codes.closing },
    },
  ];
}

export interface Caveat {
  about: 'running' | 'fee' | 'day' | 'pesos' | 'late';
  text: string;
}

/** What a reader must know before trusting the figures. */
export function caveatsOf(statement: Statement, { t }: Vocabulary): Caveat[] {
  const { hasEnded, total, guessedDays, otherCurrencies, lateChanges } = statement;
  const counted = (about: Exclude<Caveat['about'], 'running'>, count: number, amount = ''): Caveat[] =>
    count > 0 ? [{ about, text: t(`statement.notices.${about}`, { count, amount }) }] : [];
  const running: Caveat[] = hasEnded ? [] : [{ about: 'running', text: t('statement.notices.running') }];
  return [
    ...running,
    ...counted('fee', total.unknownFees),
    ...counted('day', guessedDays),
    ...counted(
      'pesos',
      otherCurrencies.reduce((sum, { count }) => sum + count, 0),
      otherCurrencies.map(({ gross, currency }) => formatInCurrency(gross, currency)).join('; '),
    ),
    ...counted('late', lateChanges.count, signedMxn(lateChanges.gross)),
  ];
}
